"""One self-contained HTML page about a run, which tells a support lead what to fix first."""
