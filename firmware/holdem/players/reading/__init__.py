"""Reading opponents: their habits, and the ranges of hands that their betting leaves them."""
