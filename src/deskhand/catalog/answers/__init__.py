"""Questions answered in the business's own words: from its file of answers, or from the cells of its rows."""
