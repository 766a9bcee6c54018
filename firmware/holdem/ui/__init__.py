"""What is on the display, and what each key does there."""
