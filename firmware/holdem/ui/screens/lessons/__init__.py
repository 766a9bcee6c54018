"""The screens of the lessons. What they teach is data, in study/lessons.py."""
