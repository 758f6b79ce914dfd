"""The three networks. Each takes rows of tokens, and gives logits for the scores, the turns' roles, or both."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_sequence, unpack_sequence

from deskhand.grading.grades import Scheme
from deskhand.training.grader.layers import first_state


class Network(nn.Module):
    """`lengths` gives each conversation's turns in a batch, or is None for a single one."""

    def __init__(self, scheme: Scheme, conversation_size: int, turn_size: int) -> None:
        super().__init__()
        sizes: dict[str, tuple[int, Any]] = {
            "quality": (conversation_size, scheme.scores),
            "roles": (turn_size, scheme.roles),
        }
        self.heads = nn.ModuleDict(
            {name: nn.Linear(size, sum(map(len, groups.values()))) for name, (size, groups) in sizes.items() if groups}
        )

    def forward(self, ids: Tensor, owners: Tensor, senders: Tensor, lengths: Sequence[int] | None = None) -> Any:
        features = self.features(ids, owners, senders, lengths)
        return {name: head(features[name]) for name, head in self.heads.items()}

    def features(
        self, ids: Tensor, owners: Tensor, senders: Tensor, lengths: Sequence[int] | None
    ) -> dict[str, Tensor]:
        raise NotImplementedError

    def groups(self) -> list[list[nn.Parameter]]:
        """The four layer groups: embeddings, encoder layers, pooling and classifier."""
        groups: list[list[nn.Parameter]] = [[], [], [], []]
        for name, parameter in self.named_parameters():
            lower = name.startswith("encoder.")
            groups[(0 if "embed" in name else 1) if lower else 3 if name.startswith("heads.") else 2].append(parameter)
        return groups


class WindowNetwork(Network):
    """Ours. An encoder reads windows of the text, each turn's tokens are averaged, and a GRU reads the turns.

    Its cost grows in step with a conversation's length, and it leaves nothing out.
    """

    _SIZE = 96

    def __init__(self, scheme: Scheme, encoder: Any) -> None:
        super().__init__(scheme, 6 * self._SIZE, 2 * self._SIZE)
        self.encoder = encoder
        self.sender = nn.Embedding(2, encoder.get_input_embeddings().embedding_dim)
        nn.init.normal_(self.sender.weight, std=0.01)
        self.norm = nn.LayerNorm(encoder.config.hidden_size)
        self.reader = nn.GRU(encoder.config.hidden_size + 2, self._SIZE, bidirectional=True)
        self.attention = nn.Linear(2 * self._SIZE, 1)
        self.dropout = nn.Dropout(0.1)

    def features(
        self, ids: Tensor, owners: Tensor, senders: Tensor, lengths: Sequence[int] | None
    ) -> dict[str, Tensor]:
        mask, turn = owners >= 0, owners.clamp(min=0)
        embedded = self.encoder.get_input_embeddings()(ids) + self.sender(senders[turn])
        tokens = self.encoder(inputs_embeds=embedded, attention_mask=mask.long()).last_hidden_state.float()
        tokens = torch.cat([tokens, torch.ones_like(tokens[..., :1])], -1) * mask[..., None]
        tokens = tokens.flatten(0, 1)
        empty = tokens.new_zeros(senders.shape[0], tokens.shape[1])
        sums = empty.scatter_add(0, turn.reshape(-1, 1).expand_as(tokens), tokens)
        means, counts = sums[:, :-1] / sums[:, -1:], sums[:, -1:]
        turns = torch.cat([self.dropout(self.norm(means)), senders[:, None] * 2.0 - 1, counts.log() / 2 - 1], -1)
        read = [self.dropout(states) for states in _read(self.reader, turns, lengths)]
        pooled = [torch.cat([s.mean(0), (self.attention(s).softmax(0) * s).sum(0), s[-1]]) for s in read]
        return {"quality": torch.stack(pooled), "roles": torch.cat(read)}


class PaperNetwork(Network):
    """IMTKU's: a sequence classifier over one row for the conversation, or one for each turn."""

    def __init__(self, scheme: Scheme, encoder: Any) -> None:
        size = encoder.config.hidden_size
        super().__init__(scheme, size, size)
        self.encoder = encoder
        self.pooler = nn.Sequential(nn.Dropout(0.1), nn.Linear(size, size), nn.Tanh(), nn.Dropout(0.1))

    def features(
        self, ids: Tensor, owners: Tensor, senders: Tensor, lengths: Sequence[int] | None
    ) -> dict[str, Tensor]:
        tokens = self.encoder(input_ids=ids, attention_mask=(owners >= 0).long()).last_hidden_state
        return dict.fromkeys(self.heads, self.pooler(tokens[:, 0]))

    def freeze(self, layers: int) -> None:
        for part in (self.encoder.embeddings, *self.encoder.encoder.layer[:layers]):
            part.requires_grad_(False)

    def from_states(self, states: Tensor, mask: Tensor, done: int) -> dict[str, Tensor]:
        """The same logits as `forward`'s, for less work, from the encoder's states after `done` layers."""
        pooled = self.pooler(first_state(self.encoder.encoder.layer[done:], states, mask))
        return {name: head(pooled) for name, head in self.heads.items()}


class BiLstmNetwork(Network):
    """The organisers' baseline: three Bi-LSTM layers over each turn's summed word vectors."""

    _SIZE = 150

    def __init__(self, scheme: Scheme, words: nn.Embedding) -> None:
        super().__init__(scheme, 2 * self._SIZE, 2 * self._SIZE)
        self.words = words
        self.reader = nn.LSTM(2 * words.embedding_dim, self._SIZE, 3, bidirectional=True, dropout=0.3)
        self.dropout = nn.Dropout(0.3)

    def features(
        self, ids: Tensor, owners: Tensor, senders: Tensor, lengths: Sequence[int] | None
    ) -> dict[str, Tensor]:
        sums, helpdesk = (self.words(ids) * (owners >= 0)[..., None]).sum(1), senders[:, None].float()
        turns = torch.cat([sums * (1 - helpdesk), sums * helpdesk], -1)
        read = [self.dropout(states) for states in _read(self.reader, turns, lengths)]
        return {"quality": torch.stack([states.sum(0) for states in read]), "roles": torch.cat(read)}


def _read(reader: nn.RNNBase, turns: Tensor, lengths: Sequence[int] | None) -> list[Tensor]:
    """Runs a recurrent layer over each conversation's turns."""
    with torch.autocast(turns.device.type, enabled=False):
        if lengths is None:
            return [reader(turns.float()[:, None])[0][:, 0]]
        return unpack_sequence(reader(pack_sequence(list(torch.split(turns.float(), list(lengths))), False))[0])
