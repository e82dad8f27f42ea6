"""Whole messages in German, Spanish and French. All cases are model-written and model-labelled."""

import functools
import json
from pathlib import Path

import pytest

from proword import Parser
from proword.grammar import load_grammar, read_grammar
from proword.language import load_language

HERE = Path(__file__).parent
CODES = ["de", "es", "fr"]


def parser_of(grammar):
    return Parser(grammar, encoder=load_language(grammar.language).encoder)


@functools.cache
def outcomes(domain, code):
    """Each case's text, its expected forms, and those that were given."""
    parser = parser_of(load_grammar(HERE.parents[1] / "grammars" / f"{domain}_{code}.yml"))
    lines = (HERE / "cases" / f"{domain}_{code}.jsonl").read_text(encoding="utf-8").splitlines()
    return [
        (text, case["logical_forms"], parser.parse(text, now=case.get("now")).logical_forms)
        for case in map(json.loads, lines)
        for text in [case["text"]]
    ]


@pytest.mark.parametrize("code", CODES)
def test_the_home_cases(code):
    assert [case for case in outcomes("home", code) if case[1] != case[2]] == []


@pytest.mark.parametrize("code", CODES)
def test_an_untuned_domain_gets_most_forms_and_no_wrong_one(code):
    cases = outcomes("warehouse", code)
    assert [text for text, wanted, given in cases if any(f not in wanted for f in given)] == []
    assert sum(wanted == given for _, wanted, given in cases) >= 40


# Each sentence of a grammar, with requests that reverse it. The grammar has none of those.
REVERSALS = {
    "de": {
        "schließe die Tür ab": [
            "schließ die Tür auf", "Tür aufschließen", "öffne die Tür", "Tür abschließen? Nein.",
            "ich möchte nicht, dass du die Tür abschließt",
        ],
        "schalte den Ventilator ein": [
            "schalte den Ventilator aus", "Ventilator abschalten", "Ventilator, aus damit",
        ],
        "aktiviere den Alarm": [
            "Alarm aus", "Alarm entschärfen", "es ist nicht nötig, den Alarm zu aktivieren",
            "der Alarm wurde aktiviert",
        ],
        "belade den Wagen": ["entlade den Wagen", "Wagen ausladen", "Wagen leeren"],
        "mach die Musik lauter": ["mach die Musik leiser", "mach die Musik weniger laut"],
    },
    "es": {
        "bloquea la puerta": [
            "desbloquear la puerta", "abre la puerta", "no, eh, bloquees la puerta",
            "¿bloqueaste la puerta?",
        ],
        "enciende el ventilador": ["apaga el ventilador", "para el ventilador"],
        "infla la rueda": ["desinflar la rueda"],
        "activa la alarma": ["quita la alarma", "silencia la alarma", "la alarma está activada"],
        "para el motor": ["enciende el motor", "no pares el motor"],
    },
    "fr": {
        "verrouille la porte": [
            "déverrouille la porte", "ouvre la porte", "je t'interdis de verrouiller la porte",
        ],
        "allume le ventilateur": ["éteins le ventilateur", "arrête le ventilateur"],
        "gonfle le pneu": ["dégonflez le pneu", "il a gonflé le pneu"],
        "charge le camion": ["vide le camion", "le camion est chargé"],
        "mets la musique plus fort": ["mets la musique moins fort", "baisse la musique"],
    },
}  # fmt: skip


@pytest.mark.parametrize("code", CODES)
def test_a_reversed_request_never_gives_the_plain_form(code):
    intents = {f"i{n}": {"sentences": [text]} for n, text in enumerate(REVERSALS[code])}
    parser = parser_of(read_grammar(json.dumps({"language": code, "intents": intents})))
    for intent, (sentence, reversals) in zip(intents, REVERSALS[code].items(), strict=True):
        assert parser.parse(sentence).logical_forms == [{"intent": intent}]
        assert [text for text in reversals if parser.parse(text).logical_forms] == []
