"""The drills' questions. docs/drills.md says what each asks, and what makes its answer true.

Each drill is a module with `INTRO`, which a beginner reads first, `TOPICS`, the kinds of question
that are counted apart, and `deal(topic, stream)`, a generator that returns a `Question`.
"""
