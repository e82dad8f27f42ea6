from benchmarks.home_assistant import is_right, main


def test_scoring_forgives_only_an_unstated_domain():
    form = {"intent": "Dim", "area": "attic"}
    assert is_right([{**form, "domain": "light"}], [form])
    assert not is_right([{**form, "domain": "fan"}], [{**form, "domain": "light"}])
    assert not is_right([{**form, "level": 1}], [form])
    assert not is_right([form, form], [form])


def test_every_sentence_counts_for_every_system(folder, capsys, monkeypatch):
    # It would take over the process's logging.
    monkeypatch.setattr("benchmarks.home_assistant.prepare_output", lambda: None)
    data = folder(
        {
            "intents.yaml": "Dim: {slot_combinations: {any: {}}}",
            "sentences/en/_common.yaml": "language: en",
            "sentences/en/Dim/any.yaml": """
                data: [{sentences: ["dim {name}"], name_domains: [light]}]
            """,
            "tests/en/Dim/any.yaml": """
                entities: [{name: Globe, domain: light}]
                tests: [{sentences: [dim globe, quack], slots: {name: Globe}}]
            """,
        }
    )
    main([str(data), "--pairs", "2"])
    rows = [line.split(" | ") for line in capsys.readouterr().out.splitlines()[2:]]
    assert [row[2] for row in rows] == ["1 of 2"] * 3 + ["0 of 2"] * 3
