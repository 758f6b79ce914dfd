"""The scripts for the papers' tables, on a few made-up conversations."""

import json

import chitchat_paper
import pytest
import quality_paper
import transformers
from made_up import dialogues

pytestmark = pytest.mark.slow


def test_the_chitchat_papers_table_has_a_row_for_each_tracker(recordings, serve, tmp_path, capsys):
    def respond(request):
        stages = {
            "Sort the": "task",
            "departments": "restaurant",
            "SQLite": "SELECT * FROM restaurant WHERE food = 'thai' AND area = 'north';",
            "note down": "restaurant-food:'thai'",
        }
        text = next((text for cue, text in stages.items() if cue in request.json["messages"][0]["content"]), "Right.")
        request.reply(200, f"data: {json.dumps({'choices': [{'delta': {'content': text}}]})}\n\n".encode())

    chitchat_paper.main([str(recordings), str(tmp_path / "work"), "--base-url", serve(respond)])
    header, _, *lines = ([cell.strip() for cell in line.split("|")] for line in capsys.readouterr().out.splitlines())
    found = {line[1]: dict(zip(header, line, strict=True))["multiwoz lenient JGA"] for line in lines}
    assert found == {"function": "0.0", "sql": "50.0", "pairs": "0.0"}


def test_the_quality_papers_tables_have_its_runs_and_the_baselines(tmp_path, capsys):
    for split, count in (("dch2_train", 20), ("dch2_dev", 2), ("test", 4)):
        (tmp_path / f"{split}_en.json").write_text(json.dumps(list(dialogues("en", count))))
    shape = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    transformers.BertModel(transformers.BertConfig(**shape)).save_pretrained(bert := tmp_path / "bert")
    transformers.AutoTokenizer.from_pretrained("sentence-transformers/all-MiniLM-L6-v2").save_pretrained(bert)
    quality_paper.main([str(tmp_path), str(tmp_path / "work"), "--language", "en", "--encoder", str(bert)])
    scores, _, nuggets = capsys.readouterr().out.partition("JSD nuggets")
    assert all(name in scores for name in ("NMD S", "dq-en-0", "dq-en-bilstm", "popularity"))
    assert all(name in nuggets for name in ("RNSS nuggets", "nd-en-2", "nd-en-bilstm", "uniform"))
