"""What a learner does and has achieved: lessons, drills, grades and a rating."""
