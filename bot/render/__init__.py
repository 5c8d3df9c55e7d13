"""Events and views become posts, and posts become Discord messages."""
