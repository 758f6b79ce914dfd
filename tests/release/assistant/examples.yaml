conversations:
  - turns:
      - {say: "Have you any looms for making cloth?", state: {studio: {craft: weaving}}, reply: "Try [name]."}
      - {say: "How do I ring them up?", ask: phone}
      - {say: "Bag it for us", move: book}
  - turns:
      - {say: "My allotment is all slugs", mode: chitchat}
