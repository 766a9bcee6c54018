"""The strategies for pot-limit and no-limit, which players call big-bet poker."""
