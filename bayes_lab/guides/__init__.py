"""The tour and the exercises of each lesson, as its `GUIDE`."""
