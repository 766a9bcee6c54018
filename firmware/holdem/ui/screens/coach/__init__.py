"""The coach away from the table: its marks, the costliest decisions and the rating."""
