"""A business's tables: their files, cells, vocabularies and queries."""
