openapi: 3.1.0
info:
  title: Proword
  version: "$version"
  description: >-
    Turns brief messages into logical forms. Offsets count Unicode code points. A body holds at most
    $max_body_bytes bytes. A token is needed only if the server was started with one.
security: [{}, {bearer: []}, {query: []}]

paths:
  /model/parse:
    post:
      operationId: parse
      summary: Parse one message, as Rasa's route of this name does
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - {$ref: "#/components/schemas/Message"}
                - properties:
                    token: {type: [string, "null"]}
                    message_id:
                      type: [string, "null"]
                      description: >-
                        Rasa sends this and `token`. Such a request gets entities for plain slot
                        mappings, and `nlu_fallback` with an `error` in place of status 400.
            example: {text: turn left and stop}
      responses:
        "200":
          description: The parse data
          content: {application/json: {schema: {$ref: "#/components/schemas/ParseData"}}}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorised"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "503": {$ref: "#/components/responses/Overloaded"}
        default: {$ref: "#/components/responses/Other"}
  /model/parse/batch:
    post:
      operationId: parseBatch
      summary: Parse several messages
      description: Context beside `messages` holds for each message that lacks its own.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - {$ref: "#/components/schemas/Context"}
                - required: [messages]
                  properties:
                    messages:
                      type: array
                      maxItems: $max_batch
                      items: {anyOf: [{type: string}, {$ref: "#/components/schemas/Message"}]}
            example: {messages: [turn left, {text: ten, expect: degrees}]}
      responses:
        "200":
          description: One result for each message, in order
          content:
            application/json:
              schema:
                type: object
                required: [results]
                properties:
                  results:
                    type: array
                    items:
                      anyOf:
                        - {$ref: "#/components/schemas/ParseData"}
                        - {$ref: "#/components/schemas/Failure"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorised"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "503": {$ref: "#/components/responses/Overloaded"}
        default: {$ref: "#/components/responses/Other"}
  /model/parse/stream:
    get:
      operationId: parseStream
      summary: A WebSocket for a growing transcript
      description: Send a `StreamUpdate` a frame. Each gets one `StreamReply` or `Failure`, in order.
      responses:
        "101": {description: The WebSocket is open}
        "401": {$ref: "#/components/responses/Unauthorised"}
        default: {$ref: "#/components/responses/Other"}
  /health:
    get:
      operationId: health
      summary: Whether the server can parse
      security: []
      responses:
        "200":
          description: It can
          content: {application/json: {schema: {$ref: "#/components/schemas/Health"}}}
        "503":
          description: It is draining, or has no worker
          content: {application/json: {schema: {$ref: "#/components/schemas/Health"}}}
  /grammar:
    get:
      operationId: grammar
      summary: What is being served
      responses:
        "200":
          description: The grammar in brief
          content: {application/json: {schema: {$ref: "#/components/schemas/Grammar"}}}
        "401": {$ref: "#/components/responses/Unauthorised"}
  /metrics:
    get:
      operationId: metrics
      summary: Metrics for Prometheus
      responses:
        "200":
          description: Prometheus's text format
          content: {text/plain: {schema: {type: string}}}
        "401": {$ref: "#/components/responses/Unauthorised"}

components:
  securitySchemes:
    bearer: {type: http, scheme: bearer}
    query: {type: apiKey, in: query, name: token}
  responses:
    Malformed:
      description: The request is malformed, or past a limit
      content: &error {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
    Unauthorised: {description: The token is missing or wrong, content: *error}
    TooLarge: {description: The body is too large, content: *error}
    Overloaded:
      description: No worker is free, or one ended while it parsed. Try again
      headers: {Retry-After: {schema: {type: integer}}}
      content: *error
    Other:
      description: 403 for another site, 500 if the parser failed, 504 if it took too long
      content: *error
  schemas:
    Text: {type: string, maxLength: $max_characters}
    Context:
      type: object
      properties:
        lists:
          type: [object, "null"]
          description: Each runtime list's values, or its values with their spoken forms
          additionalProperties:
            anyOf:
              - {type: array, items: {type: [string, number, boolean]}}
              - {type: object, additionalProperties: {type: [array, string], items: {type: string}}}
        expect: {type: [string, "null"], description: The slot being asked for}
        now: {type: [string, "null"], description: "An ISO date and time, with its zone"}
        explain: {type: boolean, description: Add an `explanation`}
    Message:
      allOf:
        - {$ref: "#/components/schemas/Context"}
        - required: [text]
          properties:
            text: {$ref: "#/components/schemas/Text"}
            alternatives:
              type: [array, "null"]
              description: A recogniser's other transcripts, likeliest first
              maxItems: $max_alternatives
              items: {$ref: "#/components/schemas/Text"}
    Form:
      type: object
      required: [intent]
      properties: {intent: {type: string}}
      additionalProperties: true
    Intent:
      type: object
      required: [name, confidence]
      properties: {name: {type: string}, confidence: {type: number}}
    Span:
      type: object
      required: [start, end]
      properties: {start: {type: integer, minimum: 0}, end: {type: integer, minimum: 0}}
    Entity:
      allOf:
        - {$ref: "#/components/schemas/Span"}
        - required: [entity, value]
          properties:
            entity: {type: string}
            value: {}
            group: {type: string}
            role: {type: string}
            extractor: {type: string}
    Match:
      allOf:
        - {$ref: "#/components/schemas/Span"}
        - required: [canonical, confidence, entities]
          properties:
            canonical: {type: string}
            confidence: {type: number}
            entities: {type: array, items: {$ref: "#/components/schemas/Entity"}}
            retracted: {type: integer}
    Problem:
      allOf:
        - {$ref: "#/components/schemas/Span"}
        - required: [kind]
          properties:
            kind: {enum: [not_understood, missing_slot, bad_value]}
            slot: {type: string}
            form: {type: object}
            confidence: {type: number}
    ParseData:
      type: object
      required: [text, logical_forms, matches, problems, intent, intents, entities]
      properties:
        text: {type: string}
        logical_forms: {type: array, items: {$ref: "#/components/schemas/Form"}}
        matches: {type: array, items: {$ref: "#/components/schemas/Match"}}
        problems: {type: array, items: {$ref: "#/components/schemas/Problem"}}
        intent: {$ref: "#/components/schemas/Intent"}
        intents: {type: array, items: {$ref: "#/components/schemas/Intent"}}
        intent_ranking: {type: array, items: {$ref: "#/components/schemas/Intent"}}
        entities: {type: array, items: {$ref: "#/components/schemas/Entity"}}
        explanation: {type: array, items: {type: string}}
        error: {type: string}
    StreamUpdate:
      allOf:
        - {$ref: "#/components/schemas/Message"}
        - properties:
            final: {type: boolean, description: The utterance has ended}
    StreamReply:
      allOf:
        - {$ref: "#/components/schemas/ParseData"}
        - required: [settled, withdrawn, final]
          properties:
            settled: {type: array, items: {type: boolean}, description: One for each form}
            withdrawn:
              type: array
              description: Forms that were settled, and that the transcript no longer holds
              items: {$ref: "#/components/schemas/Form"}
            final: {type: boolean}
    Error:
      type: object
      required: [error]
      properties: {error: {type: string}}
    Failure:
      allOf:
        - {$ref: "#/components/schemas/Error"}
        - required: [status]
          properties:
            text: {type: string}
            status: {type: integer, description: The HTTP status that it would have had alone}
    Health:
      type: object
      required: [status, workers]
      properties:
        status: {enum: [ok, draining, no_workers]}
        workers: {type: integer}
        reload_error: {type: [string, "null"]}
    Grammar:
      type: object
      required: [name, fingerprint, intents, examples, runtime_lists, reload_error]
      properties:
        name: {type: string}
        fingerprint: {type: string}
        intents: {type: array, items: {type: string}}
        examples: {type: object, additionalProperties: {type: string}}
        runtime_lists: {type: array, items: {type: string}}
        reload_error: {type: [string, "null"]}
