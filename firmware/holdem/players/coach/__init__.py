"""The coach. coach.py is the way in, and docs/study.md says how it judges."""
