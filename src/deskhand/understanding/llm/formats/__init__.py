"""The three ways in which a model may write what a message changes: a function call, an SQL query, or pairs."""
