"""From a `Reading` to a reply: state, policy, actions and wording."""
