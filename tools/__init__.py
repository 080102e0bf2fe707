"""Scripts that write the files which follow from the code. `make generated` runs them."""
