"""The topics that small businesses are often asked about, each as the mean vector of many wordings.

"Is my schnauzer allowed" shares no word with "Dogs", but both are nearer to one topic than to any other.
"""

from functools import cache

import numpy as np

from deskhand.catalog.answers.encoders import PACKAGED, Vector

_SHARPNESS = 14
# A text that is no nearer than this to any topic is probably about something else.
_NO_TOPIC = 0.5


def topic_profiles(vectors: Vector) -> Vector:
    """For the packaged encoder's vectors. The product of two profiles is near 1 if they are on one known topic."""
    odds = np.exp(_SHARPNESS * (vectors @ _topics().T - _NO_TOPIC))
    profiles: Vector = np.sqrt(odds / (1 + odds.sum(-1, keepdims=True)))
    return profiles


@cache
def _topics() -> Vector:
    topics: Vector = np.load(PACKAGED / "topics.npy").astype(np.float32)
    return topics
