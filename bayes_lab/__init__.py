"""What the lessons share: controls, scenes, the stage that draws them, and the page around it."""
