"""Rules and cues that check and complete what a language model or a format 1 tracker claims."""
