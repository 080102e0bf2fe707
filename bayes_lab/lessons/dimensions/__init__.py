"""What `slices`, `shell` and `neighbours` share, and the parts that outgrew their pages."""
