openapi: 3.1.0
info:
  title: uvad
  version: 1.5.0
  summary: Solves, explains and checks three UVa judge problems.
  description: |
    The route decides a body's format, not its Content-Type: `application/json`, `*+json`, `text/*`,
    `application/x-www-form-urlencoded`, `application/octet-stream` and no type are all read the same way. A
    body is UTF-8, or UTF-16 with a byte-order mark.

    A number is a JSON number with a whole value; nothing is wrapped, rounded or clamped. An unknown
    or repeated field or query parameter is refused.

    Every GET route also answers HEAD, and every route answers OPTIONS with 204. So does a
    preflight to any other path. Every reply carries `X-Request-Id`: the client's own, if that is at most 64 printable ASCII bytes.

    Later releases may add members to replies and codes to any list, and may reword any `detail`.
servers:
  - url: http://localhost:8080
    description: A service on your own machine, with the default settings.
  - url: .
    description: The service that serves this document.
security: []
tags:
  - name: accordion
    description: UVa 127, "Accordian" Patience.
  - name: skyline
    description: UVa 105, The Skyline Problem.
  - name: xor
    description: UVa 10469, To Carry or not to Carry.
  - name: service
    description: The two pages, probes and facts about the service.

paths:
  /accordion:
    post:
      tags: [accordion]
      operationId: solveAccordion
      summary: Play one deck
      description: >-
        A pile's top card moves onto the pile one or three places to its left when the two top cards
        share rank or suit. The leftmost movable card goes first, three places beats one, and an
        emptied pile's gap closes at once.
      parameters:
        - $ref: "#/components/parameters/Explain"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AccordionCase" }
            example:
              cards: >-
                QD AD 8H 5S 3H 5H TC 4D JH KS 6H 8S JS AC AS 8D 2H QS TS 3S AH 4H TH TD 3C 6S
                8C 7D 4C 4S 7S 9H 7C 5D 2S KD 2D QH JD 6D 9D JC 2C KH 3D QC 6C 9S KC 7H 9C 5C
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AccordionAnswer" }
              example:
                pile_count: 6
                pile_sizes: [40, 8, 1, 1, 1, 1]
                summary: "6 piles remaining: 40 8 1 1 1 1"
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/BrokenRule" }
        default: { $ref: "#/components/responses/Error" }

  /accordion/batch:
    post:
      tags: [accordion]
      operationId: solveAccordionBatch
      summary: Play many decks
      description: >-
        All or nothing: the first bad case fails the request, and the error's pointer names it.
      parameters:
        - $ref: "#/components/parameters/Explain"
        - $ref: "#/components/parameters/Lines"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AccordionBatch" }
            example:
              input: |
                QD AD 8H 5S 3H 5H TC 4D JH KS 6H 8S JS AC AS 8D 2H QS TS 3S AH 4H TH TD 3C 6S
                8C 7D 4C 4S 7S 9H 7C 5D 2S KD 2D QH JD 6D 9D JC 2C KH 3D QC 6C 9S KC 7H 9C 5C
      responses:
        "200":
          description: The answers, in order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AccordionAnswers" }
              example:
                answers:
                  - pile_count: 6
                    pile_sizes: [40, 8, 1, 1, 1, 1]
                    summary: "6 piles remaining: 40 8 1 1 1 1"
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/BrokenRule" }
        default: { $ref: "#/components/responses/Error" }

  /accordion/text:
    post:
      tags: [accordion]
      operationId: solveAccordionText
      summary: Turn a judge input into the judge output
      description: >-
        Each deck is two lines of 26 cards, and a line that starts with `#` ends the input. The output
        has one line for each deck.
      requestBody:
        required: true
        content:
          text/plain:
            schema: { $ref: "#/components/schemas/JudgeText" }
            example: |
              QD AD 8H 5S 3H 5H TC 4D JH KS 6H 8S JS AC AS 8D 2H QS TS 3S AH 4H TH TD 3C 6S
              8C 7D 4C 4S 7S 9H 7C 5D 2S KD 2D QH JD 6D 9D JC 2C KH 3D QC 6C 9S KC 7H 9C 5C
              #
          multipart/form-data:
            schema: { $ref: "#/components/schemas/TextForm" }
      responses:
        "200":
          description: The judge output, byte for byte.
          headers:
            Uvad-Skipped-Lines: { $ref: "#/components/headers/SkippedLines" }
            Uvad-Order: { $ref: "#/components/headers/Order" }
          content:
            text/plain:
              schema: { type: string }
              example: |
                6 piles remaining: 40 8 1 1 1 1
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/BrokenRule" }
        default: { $ref: "#/components/responses/Error" }

  /accordion/check:
    post:
      tags: [accordion]
      operationId: checkAccordion
      summary: Judge a program's output
      description: >-
        Any output that fits in the body gets a verdict with status 200; of a longer one, send the
        start. Only a bad input is an error. With `Accept: text/plain` the reply is in words.
      parameters:
        - $ref: "#/components/parameters/Test"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Submission" }
            example:
              input: |
                QD AD 8H 5S 3H 5H TC 4D JH KS 6H 8S JS AC AS 8D 2H QS TS 3S AH 4H TH TD 3C 6S
                8C 7D 4C 4S 7S 9H 7C 5D 2S KD 2D QH JD 6D 9D JC 2C KH 3D QC 6C 9S KC 7H 9C 5C
                #
              output: |
                6 piles remaining: 40 7 2 1 1 1
          multipart/form-data:
            schema: { $ref: "#/components/schemas/Submission" }
      responses:
        "200":
          description: The verdict, and why.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Check" }
              example:
                verdict: wrong_answer
                detail: >-
                  Deck 1 (input line 1) ends as 6 piles, and pile 2 holds 8 cards: expected
                  "8", found "7".
                difference:
                  line: 1
                  column: 23
                  expected: "6 piles remaining: 40 8 1 1 1 1\n"
                  actual: "6 piles remaining: 40 7 2 1 1 1\n"
                  expected_offset: 22
                  actual_offset: 22
                  case: 0
                  input_line: 1
                notes: []
            text/plain:
              schema: { type: string }
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/BrokenRule" }
        default: { $ref: "#/components/responses/Error" }

  /accordion/exam:
    get:
      tags: [accordion]
      operationId: getAccordionExam
      summary: Get the exam
      description: >-
        One judge input under 4 KiB that holds all the small named tests. Run your program on it
        once, and POST its output here. The input may grow in later releases.
      parameters:
        - $ref: "#/components/parameters/Through"
      responses:
        "200": { $ref: "#/components/responses/TestInput" }
        "400": { $ref: "#/components/responses/BadRequest" }
        default: { $ref: "#/components/responses/Error" }
    post:
      tags: [accordion]
      operationId: judgeAccordionExam
      summary: Find my bug
      description: >-
        Judges a program's output for the exam. Any output gets a verdict, an empty one too. With
        `Accept: text/plain` the reply is a report in words, which ends with a command to copy.
      parameters:
        - $ref: "#/components/parameters/Through"
      requestBody:
        content:
          text/plain:
            schema: { type: string }
            example: |
              1 pile remaining: 52
          multipart/form-data:
            schema: { $ref: "#/components/schemas/ExamForm" }
      responses:
        "200": { $ref: "#/components/responses/Exam" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        default: { $ref: "#/components/responses/Error" }

  /accordion/generate:
    get:
      tags: [accordion]
      operationId: generateAccordion
      summary: Generate a judge input
      description: The same seed, count and shape give the same bytes on any machine and in every release.
      parameters:
        - $ref: "#/components/parameters/Seed"
        - name: count
          in: query
          description: The number of decks.
          schema: { type: integer, minimum: 1, maximum: 10000, default: 10 }
          example: 1
        - $ref: "#/components/parameters/Shape"
      responses:
        "200":
          description: An input that is valid by the judge's statement.
          content:
            text/plain:
              schema: { type: string }
              example: |
                TH 5D 5C 9S 6S 4S AS 6D 8H 4H QD 5S AH 7H 2D 2C 3D JD 8D 9D 7S JH 4D 2S 7D 3H
                QC TS 6H 8C 6C 8S KD 2H 5H JC QH KS TC TD AD KH QS 7C 9H KC 3S 4C JS 3C AC 9C
                #
        "400": { $ref: "#/components/responses/BadRequest" }
        default: { $ref: "#/components/responses/Error" }

  /accordion/tests:
    get:
      tags: [accordion]
      operationId: listAccordionTests
      summary: List the named tests
      responses:
        "200": { $ref: "#/components/responses/TestList" }
        default: { $ref: "#/components/responses/Error" }

  /accordion/tests/{name}:
    get:
      tags: [accordion]
      operationId: getAccordionTest
      summary: One named test
      parameters:
        - { name: name, in: path, required: true, schema: { type: string }, example: no-move }
      responses:
        "200": { $ref: "#/components/responses/TestInput" }
        "404": { $ref: "#/components/responses/Error" }
        default: { $ref: "#/components/responses/Error" }

  /accordion/tests.zip:
    get:
      tags: [accordion]
      operationId: getAccordionTestArchive
      summary: The named tests with their answers
      responses:
        "200": { $ref: "#/components/responses/TestArchive" }
        default: { $ref: "#/components/responses/Error" }

  /skyline:
    post:
      tags: [skyline]
      operationId: solveSkyline
      summary: Find one skyline
      description: >-
        A building covers `left <= x < right`. The answer lists each x at which the greatest height
        changes, with the new height, and ends at height 0.
      parameters:
        - $ref: "#/components/parameters/Explain"
        - $ref: "#/components/parameters/Order"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SkylineCase" }
            example:
              buildings:
                - { left: 1, height: 11, right: 5 }
                - [2, 6, 7]
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SkylineAnswer" }
              example:
                skyline:
                  - { x: 1, height: 11 }
                  - { x: 5, height: 6 }
                  - { x: 7, height: 0 }
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/BrokenRule" }
        default: { $ref: "#/components/responses/Error" }

  /skyline/batch:
    post:
      tags: [skyline]
      operationId: solveSkylineBatch
      summary: Find many skylines
      description: >-
        All or nothing: the first bad case fails the request, and the error's pointer names it.
      parameters:
        - $ref: "#/components/parameters/Explain"
        - $ref: "#/components/parameters/Lines"
        - $ref: "#/components/parameters/Order"
        - $ref: "#/components/parameters/Format"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SkylineBatch" }
            example:
              cases:
                - buildings: [[2, 4, 6]]
                - buildings: []
      responses:
        "200":
          description: The answers, in order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SkylineAnswers" }
              example:
                answers:
                  - skyline: [{ x: 2, height: 4 }, { x: 6, height: 0 }]
                  - skyline: []
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/BrokenRule" }
        default: { $ref: "#/components/responses/Error" }

  /skyline/text:
    post:
      tags: [skyline]
      operationId: solveSkylineText
      summary: Turn a judge input into the judge output
      description: >-
        Each line is one building, as `left height right`. The whole text is one case, and the output
        is one line.
      parameters:
        - $ref: "#/components/parameters/Order"
        - $ref: "#/components/parameters/Format"
      requestBody:
        required: true
        content:
          text/plain:
            schema: { $ref: "#/components/schemas/JudgeText" }
            example: |
              1 11 5
              2 6 7
          multipart/form-data:
            schema: { $ref: "#/components/schemas/TextForm" }
      responses:
        "200":
          description: The judge output, byte for byte.
          headers:
            Uvad-Skipped-Lines: { $ref: "#/components/headers/SkippedLines" }
            Uvad-Order: { $ref: "#/components/headers/Order" }
          content:
            text/plain:
              schema: { type: string }
              example: |
                1 11 5 6 7 0
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/BrokenRule" }
        default: { $ref: "#/components/responses/Error" }

  /skyline/check:
    post:
      tags: [skyline]
      operationId: checkSkyline
      summary: Judge a program's output
      description: >-
        Any output that fits in the body gets a verdict with status 200; of a longer one, send the
        start. Only a bad input is an error. With `Accept: text/plain` the reply is in words.
      parameters:
        - $ref: "#/components/parameters/Order"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Test"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Submission" }
            example:
              input: |
                1 11 5
                2 6 7
              output: |
                1 11 6 6 8 0
          multipart/form-data:
            schema: { $ref: "#/components/schemas/Submission" }
      responses:
        "200":
          description: The verdict, and why.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Check" }
              example:
                verdict: wrong_answer
                detail: >-
                  The next change of height is at x=5, to 6 (the building on line 2); the
                  output has x=6.
                difference:
                  line: 1
                  column: 6
                  expected: "1 11 5 6 7 0\n"
                  actual: "1 11 6 6 8 0\n"
                  expected_offset: 5
                  actual_offset: 5
                  x: 5
                  input_line: 2
                mistake:
                  code: inclusive_right
                  detail: >-
                    The output is like that of a program that lets a building cover its right edge,
                    so that every drop comes one unit late. A building covers left <= x < right.
                notes: []
            text/plain:
              schema: { type: string }
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/BrokenRule" }
        default: { $ref: "#/components/responses/Error" }

  /skyline/exam:
    get:
      tags: [skyline]
      operationId: getSkylineExam
      summary: Get the exam
      description: >-
        One judge input under 4 KiB that holds all the small named tests. Run your program on it
        once, and POST its output here. The input may grow in later releases.
      parameters:
        - $ref: "#/components/parameters/Through"
      responses:
        "200": { $ref: "#/components/responses/TestInput" }
        "400": { $ref: "#/components/responses/BadRequest" }
        default: { $ref: "#/components/responses/Error" }
    post:
      tags: [skyline]
      operationId: judgeSkylineExam
      summary: Find my bug
      description: >-
        Judges a program's output for the exam. Any output gets a verdict, an empty one too. With
        `Accept: text/plain` the reply is a report in words, which ends with a command to copy.
      parameters:
        - $ref: "#/components/parameters/Through"
      requestBody:
        content:
          text/plain:
            schema: { type: string }
            example: |
              2 2 6 0
          multipart/form-data:
            schema: { $ref: "#/components/schemas/ExamForm" }
      responses:
        "200": { $ref: "#/components/responses/Exam" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        default: { $ref: "#/components/responses/Error" }

  /skyline/generate:
    get:
      tags: [skyline]
      operationId: generateSkyline
      summary: Generate a judge input
      description: The same seed, count and shape give the same bytes on any machine and in every release.
      parameters:
        - $ref: "#/components/parameters/Seed"
        - name: count
          in: query
          description: The number of buildings.
          schema: { type: integer, minimum: 1, maximum: 5000, default: 10 }
          example: 3
        - $ref: "#/components/parameters/Shape"
        - $ref: "#/components/parameters/Format"
      responses:
        "200":
          description: An input that is valid by the judge's statement.
          content:
            text/plain:
              schema: { type: string }
              example: |
                1 1 9999
                2 3778 9999
                3 9999 9999
        "400": { $ref: "#/components/responses/BadRequest" }
        default: { $ref: "#/components/responses/Error" }

  /skyline/tests:
    get:
      tags: [skyline]
      operationId: listSkylineTests
      summary: List the named tests
      parameters:
        - $ref: "#/components/parameters/Format"
      responses:
        "200": { $ref: "#/components/responses/TestList" }
        default: { $ref: "#/components/responses/Error" }

  /skyline/tests/{name}:
    get:
      tags: [skyline]
      operationId: getSkylineTest
      summary: One named test
      parameters:
        - { name: name, in: path, required: true, schema: { type: string }, example: gap-of-one }
        - $ref: "#/components/parameters/Format"
      responses:
        "200": { $ref: "#/components/responses/TestInput" }
        "404": { $ref: "#/components/responses/Error" }
        default: { $ref: "#/components/responses/Error" }

  /skyline/tests.zip:
    get:
      tags: [skyline]
      operationId: getSkylineTestArchive
      summary: The named tests with their answers
      parameters:
        - $ref: "#/components/parameters/Format"
      responses:
        "200": { $ref: "#/components/responses/TestArchive" }
        default: { $ref: "#/components/responses/Error" }

  /xor:
    post:
      tags: [xor]
      operationId: solveXor
      summary: Add one pair without carries
      description: >-
        The result is `a ^ b`, on unsigned 32-bit numbers.
      parameters:
        - $ref: "#/components/parameters/Explain"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/XorCase" }
            example: { a: 4, b: 6 }
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/XorAnswer" }
              example: { result: 2 }
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/BrokenRule" }
        default: { $ref: "#/components/responses/Error" }

  /xor/batch:
    post:
      tags: [xor]
      operationId: solveXorBatch
      summary: Add many pairs
      description: >-
        All or nothing: the first bad case fails the request, and the error's pointer names it.
      parameters:
        - $ref: "#/components/parameters/Explain"
        - $ref: "#/components/parameters/Lines"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/XorBatch" }
            example:
              cases: [{ a: 4, b: 6 }, { a: 4294967295, b: 1 }]
      responses:
        "200":
          description: The answers, in order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/XorAnswers" }
              example:
                answers: [{ result: 2 }, { result: 4294967294 }]
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/BrokenRule" }
        default: { $ref: "#/components/responses/Error" }

  /xor/text:
    post:
      tags: [xor]
      operationId: solveXorText
      summary: Turn a judge input into the judge output
      description: >-
        Each line is one pair. The output has one line for each pair.
      requestBody:
        required: true
        content:
          text/plain:
            schema: { $ref: "#/components/schemas/JudgeText" }
            example: |
              4 6
              4294967295 1
          multipart/form-data:
            schema: { $ref: "#/components/schemas/TextForm" }
      responses:
        "200":
          description: The judge output, byte for byte.
          headers:
            Uvad-Skipped-Lines: { $ref: "#/components/headers/SkippedLines" }
            Uvad-Order: { $ref: "#/components/headers/Order" }
          content:
            text/plain:
              schema: { type: string }
              example: |
                2
                4294967294
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/BrokenRule" }
        default: { $ref: "#/components/responses/Error" }

  /xor/check:
    post:
      tags: [xor]
      operationId: checkXor
      summary: Judge a program's output
      description: >-
        Any output that fits in the body gets a verdict with status 200; of a longer one, send the
        start. Only a bad input is an error. With `Accept: text/plain` the reply is in words.
      parameters:
        - $ref: "#/components/parameters/Test"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Submission" }
            example:
              input: |
                4 6
                4294967295 1
              output: |
                2
                -2
          multipart/form-data:
            schema: { $ref: "#/components/schemas/Submission" }
      responses:
        "200":
          description: The verdict, and why.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Check" }
              example:
                verdict: wrong_answer
                detail: >-
                  Pair 2 (input line 2) is 4294967295 xor 1 = 4294967294; the output has -2.
                difference:
                  line: 2
                  column: 1
                  expected: "4294967294\n"
                  actual: "-2\n"
                  expected_offset: 0
                  actual_offset: 0
                  case: 1
                  input_line: 2
                mistake:
                  code: signed
                  detail: >-
                    The output is like that of a program that prints results as signed 32-bit
                    numbers, so that those from 2147483648 up become negative. Use an unsigned
                    type, and %u.
                notes: []
            text/plain:
              schema: { type: string }
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/BrokenRule" }
        default: { $ref: "#/components/responses/Error" }

  /xor/exam:
    get:
      tags: [xor]
      operationId: getXorExam
      summary: Get the exam
      description: >-
        One judge input under 4 KiB that holds all the small named tests. Run your program on it
        once, and POST its output here. The input may grow in later releases.
      parameters:
        - $ref: "#/components/parameters/Through"
      responses:
        "200": { $ref: "#/components/responses/TestInput" }
        "400": { $ref: "#/components/responses/BadRequest" }
        default: { $ref: "#/components/responses/Error" }
    post:
      tags: [xor]
      operationId: judgeXorExam
      summary: Find my bug
      description: >-
        Judges a program's output for the exam. Any output gets a verdict, an empty one too. With
        `Accept: text/plain` the reply is a report in words, which ends with a command to copy.
      parameters:
        - $ref: "#/components/parameters/Through"
      requestBody:
        content:
          text/plain:
            schema: { type: string }
            example: |
              3
              4
          multipart/form-data:
            schema: { $ref: "#/components/schemas/ExamForm" }
      responses:
        "200": { $ref: "#/components/responses/Exam" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        default: { $ref: "#/components/responses/Error" }

  /xor/generate:
    get:
      tags: [xor]
      operationId: generateXor
      summary: Generate a judge input
      description: The same seed, count and shape give the same bytes on any machine and in every release.
      parameters:
        - $ref: "#/components/parameters/Seed"
        - name: count
          in: query
          description: The number of pairs.
          schema: { type: integer, minimum: 1, maximum: 10000, default: 10 }
          example: 3
        - $ref: "#/components/parameters/Shape"
      responses:
        "200":
          description: An input that is valid by the judge's statement.
          content:
            text/plain:
              schema: { type: string }
              example: |
                0 0
                8 3850965056
                2147483647 2147483648
        "400": { $ref: "#/components/responses/BadRequest" }
        default: { $ref: "#/components/responses/Error" }

  /xor/tests:
    get:
      tags: [xor]
      operationId: listXorTests
      summary: List the named tests
      responses:
        "200": { $ref: "#/components/responses/TestList" }
        default: { $ref: "#/components/responses/Error" }

  /xor/tests/{name}:
    get:
      tags: [xor]
      operationId: getXorTest
      summary: One named test
      parameters:
        - { name: name, in: path, required: true, schema: { type: string }, example: top-bit }
      responses:
        "200": { $ref: "#/components/responses/TestInput" }
        "404": { $ref: "#/components/responses/Error" }
        default: { $ref: "#/components/responses/Error" }

  /xor/tests.zip:
    get:
      tags: [xor]
      operationId: getXorTestArchive
      summary: The named tests with their answers
      responses:
        "200": { $ref: "#/components/responses/TestArchive" }
        default: { $ref: "#/components/responses/Error" }

  /:
    get:
      tags: [service]
      operationId: getPlayground
      summary: The playground
      responses:
        "200":
          description: A page that draws the three problems.
          content:
            text/html:
              schema: { type: string }
        "304": { $ref: "#/components/responses/NotModified" }
        default: { $ref: "#/components/responses/Error" }

  /docs:
    get:
      tags: [service]
      operationId: getDocs
      summary: This API as a page
      responses:
        "200":
          description: A page that shows the specification.
          content:
            text/html:
              schema: { type: string }
        "304": { $ref: "#/components/responses/NotModified" }
        default: { $ref: "#/components/responses/Error" }

  /docs/:
    get:
      tags: [service]
      operationId: getDocsWithSlash
      summary: Leads to /docs
      responses:
        "308": { description: The page is at the path in `Location`. }
        default: { $ref: "#/components/responses/Error" }

  /assets/{name}:
    get:
      tags: [service]
      operationId: getAsset
      summary: A file of the playground
      description: These names are the playground's own, and may change in any release.
      parameters:
        - name: name
          in: path
          required: true
          schema: { type: string }
          example: app.js
      responses:
        "200":
          description: The file.
          content:
            text/javascript:
              schema: { type: string }
            text/css:
              schema: { type: string }
            image/svg+xml:
              schema: { type: string }
        "304": { $ref: "#/components/responses/NotModified" }
        default: { $ref: "#/components/responses/Error" }

  /openapi.yaml:
    get:
      tags: [service]
      operationId: getSpecification
      summary: The specification
      responses:
        "200":
          description: The specification of the running version.
          content:
            application/yaml:
              schema: { type: string }
        "304": { $ref: "#/components/responses/NotModified" }
        default: { $ref: "#/components/responses/Error" }

  /info:
    get:
      tags: [service]
      operationId: getInfo
      summary: The version and the limits in force
      responses:
        "200":
          description: The version and the limits.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Info" }
        default: { $ref: "#/components/responses/Error" }

  /healthz:
    get:
      tags: [service]
      operationId: getHealth
      summary: Liveness probe
      responses:
        "200":
          description: The service runs.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Health" }
              example: { status: ok }
        default: { $ref: "#/components/responses/Error" }

  /readyz:
    get:
      tags: [service]
      operationId: getReadiness
      summary: Readiness probe
      description: Turns to 503 with the code `draining` once the service is told to stop.
      responses:
        "200":
          description: The service takes new requests.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Health" }
              example: { status: ok }
        default: { $ref: "#/components/responses/Error" }

  /metrics:
    get:
      tags: [service]
      operationId: getMetrics
      summary: Metrics
      responses:
        "200":
          description: Prometheus text, version 0.0.4. It carries no CORS headers.
          content:
            text/plain:
              schema: { type: string }
        default: { $ref: "#/components/responses/Error" }

components:
  parameters:
    Explain:
      name: explain
      in: query
      description: >-
        Adds to each answer an `explain` member, with all that a page needs to draw the case. It
        allows at most 1,000 cases, and 10,000 buildings in all.
      schema: { type: boolean, default: false }
    Order:
      name: order
      in: query
      description: >-
        How triples and text lines are read, as the initials of `left`, `height` and `right`. A wrong
        order cannot always be detected.
      schema: { type: string, enum: [lhr, lrh, hlr, hrl, rlh, rhl], default: lhr }
    Format:
      name: format
      in: query
      description: >-
        With `leetcode` an input is `[[left,right,height],...]`, alone or after `buildings =`
        in a copy of LeetCode's page, and an answer is `[[x,height],...]`. A check then ignores white space, and gives
        no notes. The named tests include more, for LeetCode's wider limits. An `order` other than
        `lrh` is refused.
      schema: { type: string, enum: [judge, leetcode], default: judge }
    Test:
      name: test
      in: query
      description: The named test that the input is. The reply may then have its `hint`.
      schema: { type: string }
    Through:
      name: through
      in: query
      description: >-
        The name of a test in the exam. The exam is cut after that test, and `total` and `tests` count
        only the tests in it. Give the same name when you get the input and when you send the output.
      schema: { type: string }
    Lines:
      name: lines
      in: query
      description: Adds `lines` to the reply, if the cases are given as `input`.
      schema: { type: boolean, default: false }
    Seed:
      name: seed
      in: query
      description: The random seed.
      schema: { type: integer, format: int64, minimum: 0, maximum: 4294967295, default: 1 }
    Shape:
      name: shape
      in: query
      description: >-
        `edge` is crowded with the cases that break programs, `random` is uniform, and `worst` is
        slow for a simple program.
      schema: { type: string, enum: [edge, random, worst], default: edge }

  headers:
    SkippedLines:
      description: The first 20 lines that were not read as data, such as `1, 4`. Blank lines do not count.
      schema: { type: string }
    Order:
      description: The order of the columns, such as `lrh`, if the text states it.
      schema: { type: string }

  responses:
    TestList:
      description: >-
        Simplest first, so the first that a program fails tells the most. The list may grow.
      content:
        application/json:
          schema:
            type: object
            required: [tests]
            properties:
              tests:
                type: array
                maxItems: 48
                items: { $ref: "#/components/schemas/NamedTest" }
    Exam:
      description: The verdict, the tests that pass and fail, and the cause if one is known.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Exam" }
        text/plain:
          schema: { type: string }
    TestInput:
      description: An input that is valid by the judge's statement.
      content:
        text/plain:
          schema: { type: string }
    TestArchive:
      description: >-
        The data of a Kattis (ICPC legacy) problem package: `problem.yaml`, `data/sample` and
        `data/secret`, with the time limit in `domjudge-problem.ini`. Every call gives the same bytes.
      content:
        application/zip:
          schema: { type: string, contentMediaType: application/zip }
    NotModified:
      description: The file still has the ETag given in `If-None-Match`.
    BadRequest:
      description: The body, the query or the framing cannot be read.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    TooLarge:
      description: The request is past a limit, which `detail` names.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    UnsupportedMediaType:
      description: The route does not read this Content-Type, or the body or a part is encoded.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    BrokenRule:
      description: The body can be read, but breaks a rule of the problem.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    Error:
      description: Any other error. `overloaded` (503) is worth another try.
      headers:
        Retry-After:
          description: With `overloaded`, the seconds to wait.
          schema: { type: integer }
        Allow:
          description: With `method_not_allowed`, the methods that the route takes.
          schema: { type: string }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }

  schemas:
    Card:
      description: A rank and a suit, as the judge writes them.
      type: string
      pattern: ^[A2-9TJQK][CDHS]$
    AccordionCase:
      type: object
      required: [cards]
      additionalProperties: false
      properties:
        cards:
          description: 52 different cards. Either letter case, and `10` for `T`, are read.
          oneOf:
            - type: array
              minItems: 52
              maxItems: 52
              items: { type: string, pattern: "^([2-9AaTtJjQqKk]|10)[CcDdHhSs]$" }
            - type: string
              description: The cards with white space between them.
    AccordionAnswer:
      type: object
      required: [pile_count, pile_sizes, summary]
      properties:
        pile_count: { type: integer, minimum: 1, maximum: 52 }
        pile_sizes:
          description: From left to right.
          type: array
          items: { type: integer, minimum: 1, maximum: 52 }
        summary: { type: string, description: The judge's line for this deck. }
        explain: { $ref: "#/components/schemas/AccordionExplanation" }
    AccordionExplanation:
      type: object
      required: [cards, moves, piles]
      properties:
        cards:
          description: The deck as dealt.
          type: array
          items: { $ref: "#/components/schemas/Card" }
        moves:
          type: array
          items: { $ref: "#/components/schemas/Move" }
        piles:
          description: The piles at the end, each from its bottom card up.
          type: array
          items:
            type: array
            items: { $ref: "#/components/schemas/Card" }
    Move:
      description: Positions count from 0, as they are just before the move.
      type: object
      required: [card, from, to, match, emptied]
      properties:
        card: { $ref: "#/components/schemas/Card" }
        from: { type: integer, minimum: 1, maximum: 51 }
        to: { type: integer, minimum: 0, maximum: 50 }
        match: { type: string, enum: [suit, rank] }
        emptied: { type: boolean, description: "The card was its pile's last, so the gap closes." }
    AccordionBatch:
      oneOf:
        - type: object
          required: [cases]
          additionalProperties: false
          properties:
            cases:
              type: array
              maxItems: 100000
              items: { $ref: "#/components/schemas/AccordionCase" }
        - $ref: "#/components/schemas/TextBatch"
    AccordionAnswers:
      type: object
      required: [answers]
      properties:
        answers:
          type: array
          items: { $ref: "#/components/schemas/AccordionAnswer" }
        lines: { $ref: "#/components/schemas/Lines" }
        reading: { $ref: "#/components/schemas/Reading" }

    Coordinate: { type: integer, format: int32, minimum: -2147483648, maximum: 2147483647 }
    Height: { type: integer, format: int32, minimum: 0, maximum: 2147483647 }
    Building:
      description: With no width or no height it adds nothing. `left > right` is refused.
      type: object
      required: [left, height, right]
      additionalProperties: false
      properties:
        left: { $ref: "#/components/schemas/Coordinate" }
        height: { $ref: "#/components/schemas/Height" }
        right: { $ref: "#/components/schemas/Coordinate" }
    SkylineCase:
      type: object
      required: [buildings]
      additionalProperties: false
      properties:
        buildings:
          description: In any order.
          type: array
          items:
            oneOf:
              - $ref: "#/components/schemas/Building"
              - description: "`[left, height, right]`, unless `order` says otherwise."
                type: array
                minItems: 3
                maxItems: 3
                items: { $ref: "#/components/schemas/Coordinate" }
    SkylineAnswer:
      type: object
      required: [skyline]
      properties:
        skyline:
          type: array
          items: { $ref: "#/components/schemas/Point" }
        explain: { $ref: "#/components/schemas/SkylineExplanation" }
    Point:
      description: From this x on, the greatest height is this.
      type: object
      required: [x, height]
      properties:
        x: { $ref: "#/components/schemas/Coordinate" }
        height: { $ref: "#/components/schemas/Height" }
    SkylineExplanation:
      type: object
      required: [buildings, roofs]
      properties:
        buildings:
          description: In the order of the input.
          type: array
          items:
            type: object
            required: [left, height, right]
            properties:
              left: { $ref: "#/components/schemas/Coordinate" }
              height: { $ref: "#/components/schemas/Height" }
              right: { $ref: "#/components/schemas/Coordinate" }
        roofs:
          description: From left to right. The ground is left out.
          type: array
          items: { $ref: "#/components/schemas/Roof" }
    Roof:
      description: A longest stretch over which one building is the tallest, the first on a tie.
      type: object
      required: [left, right, height, building]
      properties:
        left: { $ref: "#/components/schemas/Coordinate" }
        right: { $ref: "#/components/schemas/Coordinate" }
        height: { $ref: "#/components/schemas/Height" }
        building: { type: integer, minimum: 0, description: Its index in `buildings`. }
    SkylineBatch:
      oneOf:
        - type: object
          required: [cases]
          additionalProperties: false
          properties:
            cases:
              type: array
              maxItems: 100000
              items: { $ref: "#/components/schemas/SkylineCase" }
        - $ref: "#/components/schemas/TextBatch"
    SkylineAnswers:
      type: object
      required: [answers]
      properties:
        answers:
          type: array
          items: { $ref: "#/components/schemas/SkylineAnswer" }
        lines: { $ref: "#/components/schemas/Lines" }
        reading: { $ref: "#/components/schemas/Reading" }

    Unsigned: { type: integer, format: int64, minimum: 0, maximum: 4294967295 }
    XorCase:
      type: object
      required: [a, b]
      additionalProperties: false
      properties:
        a: { $ref: "#/components/schemas/Unsigned" }
        b: { $ref: "#/components/schemas/Unsigned" }
    XorAnswer:
      type: object
      required: [result]
      properties:
        result: { $ref: "#/components/schemas/Unsigned" }
        explain: { $ref: "#/components/schemas/XorExplanation" }
    XorExplanation:
      type: object
      required: [a, b, sum, dropped_carries]
      properties:
        a: { $ref: "#/components/schemas/Unsigned" }
        b: { $ref: "#/components/schemas/Unsigned" }
        sum: { type: integer, format: int64, minimum: 0, description: The true sum. }
        dropped_carries:
          description: The bit positions, ascending from 0, where both operands have a 1.
          type: array
          items: { type: integer, minimum: 0, maximum: 31 }
    XorBatch:
      oneOf:
        - type: object
          required: [cases]
          additionalProperties: false
          properties:
            cases:
              type: array
              maxItems: 100000
              items: { $ref: "#/components/schemas/XorCase" }
        - $ref: "#/components/schemas/TextBatch"
    XorAnswers:
      type: object
      required: [answers]
      properties:
        answers:
          type: array
          items: { $ref: "#/components/schemas/XorAnswer" }
        lines: { $ref: "#/components/schemas/Lines" }
        reading: { $ref: "#/components/schemas/Reading" }

    Lines:
      description: The line of the input on which each deck, building or pair starts.
      type: array
      items: { type: integer, minimum: 1 }
    Reading:
      description: What the text reader skipped or inferred. It is left out for a clean input.
      type: object
      required: [skipped_lines]
      properties:
        skipped_lines:
          description: The first 20 lines that were not read as data. Blank lines do not count.
          type: array
          maxItems: 20
          items: { type: integer, minimum: 1 }
        order: { type: string, description: "The order of the columns, such as `lrh`, if the text states it." }
    JudgeText:
      description: A judge input, clean or as editors and spreadsheets save it.
      type: string
    TextBatch:
      type: object
      required: [input]
      additionalProperties: false
      properties:
        input: { $ref: "#/components/schemas/JudgeText" }
    TextForm:
      description: One part, of any name.
      type: object
      required: [input]
      properties:
        input: { $ref: "#/components/schemas/JudgeText" }
    Submission:
      type: object
      required: [input, output]
      additionalProperties: false
      properties:
        input: { $ref: "#/components/schemas/JudgeText" }
        output: { type: string, description: What the program printed for that input. }
    Check:
      type: object
      required: [verdict, detail, notes]
      properties:
        verdict:
          description: >-
            `accepted` is equal bytes, once a byte-order mark, UTF-16 and CRLF are undone.
            `presentation_error` is the same tokens with other white space.
          type: string
          enum: [accepted, presentation_error, wrong_answer]
        detail: { type: string, description: "The reason, in the problem's own terms." }
        difference: { $ref: "#/components/schemas/Difference" }
        mistake: { $ref: "#/components/schemas/Mistake" }
        hint:
          description: The hint of the named test in `test`, if a wrong output agrees with it.
          type: string
        notes:
          type: array
          items: { $ref: "#/components/schemas/Note" }
        reading: { $ref: "#/components/schemas/Reading" }
    Difference:
      description: >-
        The first difference: of characters for `presentation_error`, of tokens for `wrong_answer`.
        Line and column count from 1 in the given output; a missing token is placed where it was due.
      type: object
      required: [line, column, expected, actual, expected_offset, actual_offset]
      properties:
        line: { type: integer, minimum: 1 }
        column: { type: integer, minimum: 1 }
        expected: { $ref: "#/components/schemas/OutputLine" }
        actual: { $ref: "#/components/schemas/OutputLine" }
        expected_offset: { type: integer, description: The characters in `expected` before the difference. }
        actual_offset: { type: integer, description: The same for `actual`. }
        case: { type: integer, minimum: 0, description: "The deck or pair that it belongs to, counted from 0." }
        x: { type: integer, description: "For a wrong skyline, the first x at which it differs." }
        input_line:
          description: The line of that deck or pair, or of the building that `detail` names for `x`.
          type: integer
          minimum: 1
    OutputLine:
      description: >-
        That side's line with its newline, or null if it has none. Of a longer line, up to 200
        characters around the spot; both sides then start at the same token. A NUL or a byte that is
        not UTF-8 shows as U+FFFD.
      type: [string, "null"]
      maxLength: 200
    MistakeCode:
      type: string
      enum:
        - plural # accordion: prints "1 piles"
        - whole_pile # accordion: moves the pile, not its top card
        - one_before_three # accordion: prefers the nearer pile
        - no_restart # accordion: goes on at the next pile after a move
        - missing_final_zero # skyline: lacks the last token or pair
        - inclusive_right # skyline: drops at right + 1
        - repeated_height # skyline: prints every distinct edge
        - swapped_order # skyline: reads height and right exchanged
        - gap_lost # skyline: fills each dip of one unit
        - leading_ground # skyline: starts with a point of height 0
        - two_at_one_x # skyline: right if only the last point at each x counts
        - needless_point # skyline: right without its points that change no height
        - signed # xor: prints as signed 32-bit
        - carried # xor: prints the sum, wrapped or not
        - bitwise_or # xor: prints a | b
        - stops_at_zero # xor: takes "0 0" for the end
        - signed_read # xor: ends or saturates at the first value from 2^31
        - extra_lines # right without some whole lines
    Mistake:
      description: >-
        The first known mistake that would give this wrong answer. It may not be the real bug, since
        other bugs can give the same. A blank output gets none.
      type: object
      required: [code, detail]
      properties:
        code:
          anyOf: [{ $ref: "#/components/schemas/MistakeCode" }, { $ref: "#/components/schemas/LaterCode" }]
        detail: { type: string }
    NoteCode:
      type: string
      enum:
        - utf16
        - byte_order_mark
        - ctrl_z # a final Ctrl-Z
        - fence # a Markdown fence line
        - title # a title or header before the data
        - comment # skyline, xor: a line that starts with "#"
        - separators # commas, semicolons or brackets
        - quotes
        - no_break_space # or another Unicode space
        - blank_line # between records
        - carriage_return # CR alone ends a line
        - decimal_point # skyline, xor: such as 4.0
        - count_line # skyline: a first line with the number of buildings
        - column_order # skyline: not "left height right"
        - value_range # skyline: a value outside 1 to 9999
        - no_width # skyline: left equals right
        - unsorted # skyline: not sorted by left edge
        - too_many_buildings # skyline: more than 5000
        - deck_layout # accordion: not two lines of 26 cards
        - card_spelling # accordion: lower case, or 10 for T
        - card_spacing # accordion: doubled or leading blanks
        - indented_terminator # accordion: the "#" does not start its line
        - text_after_terminator # accordion: such as "#end"
        - missing_terminator # accordion: no closing "#"
    Note:
      description: >-
        A way in which the input breaks the judge's rules, so that even an accepted program may
        fail on it. Each code appears once, at its first line.
      type: object
      required: [code, detail, line]
      properties:
        code:
          anyOf: [{ $ref: "#/components/schemas/NoteCode" }, { $ref: "#/components/schemas/LaterCode" }]
        detail: { type: string }
        line: { type: integer, minimum: 1 }

    NamedTest:
      type: object
      required: [name, about, hint]
      properties:
        name: { type: string, pattern: "^[a-z]+(-[a-z]+)*$", description: It keeps its meaning. }
        about: { type: string, description: What the input tries. }
        hint: { type: string, description: The usual cause of a failure here. }

    ExamForm:
      type: object
      required: [output]
      properties:
        output: { type: string, description: What the program printed for the exam. }
    Exam:
      type: object
      required: [verdict, detail, passed, total, tests, remaining, next]
      properties:
        verdict: { type: string, enum: [accepted, presentation_error, wrong_answer] }
        detail: { type: string, description: "The reason. After a pass, what has not been tested." }
        passed: { type: integer }
        total: { type: integer, description: The number of tests in the exam. }
        test: { $ref: "#/components/schemas/NamedTest" }
        input:
          description: >-
            The small input of `test`, which is where the output first goes wrong. The program may
            still pass that test alone. An output that is empty, or that does not begin as an answer
            does, cannot show where, so it gets neither.
          type: string
        expected: { type: string, description: The right output for that input. }
        output:
          description: >-
            That test's part of the program's output, as if for that input alone. It is left out if
            it is not clear which part that is.
          type: string
        cause: { $ref: "#/components/schemas/Cause" }
        tests:
          type: array
          items: { $ref: "#/components/schemas/TestResult" }
        remaining:
          description: >-
            The names of the tests to run alone: those that the exam does not hold, and some that
            show a bug only when they are the whole input.
          type: array
          items: { type: string }
        next:
          description: >-
            The next step. Run `test` alone. If it passes there, or if there is no `test`, run the
            exam with this `through`. The search for the shortest exam that fails ends with a step
            that has `shortest` and no `through`: that exam is cut after the test `shortest`.
          type: object
          required: [detail]
          properties:
            test: { type: string }
            through: { type: string }
            shortest: { type: string }
            detail: { type: string }
    TestResult:
      type: object
      required: [name, verdict]
      properties:
        name: { type: string }
        verdict:
          description: "`not_run` if the output does not show it, as after a lost line."
          type: string
          enum: [accepted, presentation_error, wrong_answer, not_run]
    Cause:
      description: Why the program fails. It is left out if that is not known.
      type: object
      required: [code, basis, detail]
      properties:
        code:
          description: "`white_space`, `punctuation` or `stops_early`; or a mistake's code."
          type: string
        basis:
          description: >-
            `seen` is a fact of the output. `fits` is a known mistake that predicts the whole output.
            The exam gives no `guess`; only the commands do.
          type: string
          enum: [seen, fits, guess]
        detail: { type: string }

    LaterCode:
      description: A code that a later release adds.
      type: string

    Health:
      type: object
      required: [status]
      properties:
        status: { type: string, const: ok }
    Info:
      type: object
      required: [name, version, limits, problems]
      properties:
        name: { type: string, const: uvad }
        version: { type: string }
        limits:
          type: object
          required: [max_body]
          properties:
            max_body: { type: integer, format: int64, description: Bytes in a body. }
            max_json_values: { type: integer, description: Values in a JSON body. }
            max_memory: { type: integer, format: int64, description: Bytes for all requests in flight. }
            max_connections: { type: integer }
            max_waiting: { type: integer, description: Heavy requests that may wait for a worker. }
            timeout: { type: integer, description: "Seconds for each of headers, body, queue and reply." }
            max_batch_cases: { type: integer }
            max_explain_cases: { type: integer }
        problems:
          type: object
          required: [accordion, skyline, xor]
          properties:
            accordion: { $ref: "#/components/schemas/ProblemLimits" }
            skyline: { $ref: "#/components/schemas/ProblemLimits" }
            xor: { $ref: "#/components/schemas/ProblemLimits" }
    ProblemLimits:
      type: object
      required: [items, max_generate, max_explain]
      properties:
        items: { type: string, description: "What the limits count, such as `decks`." }
        max_generate: { type: integer }
        max_explain: { type: integer }
    ErrorCode:
      description: |
        - `empty_body` (400): The route needs a body.
        - `invalid_json` (400): The body is not JSON, holds an escaped NUL (U+0000), or is nested past 32 levels.
        - `invalid_text` (400): The judge text cannot be read, or can be read in two ways.
        - `invalid_parameter` (400): A query parameter is unknown, repeated or wrong.
        - `invalid_request` (400): The HTTP framing or the multipart form is broken.
        - `not_found` (404): There is no such route, test or file.
        - `method_not_allowed` (405): The route does not take this method.
        - `too_large` (413): The request is past a limit, which `detail` names.
        - `unsupported_media_type` (415): The route does not read this type or encoding.
        - `invalid_field` (422): A field is missing, unknown, repeated, of the wrong type, or not whole.
        - `out_of_range` (422): A number is too small or too large.
        - `invalid_card` (422): A value is not a card.
        - `wrong_card_count` (422): A deck does not have 52 cards.
        - `duplicate_card` (422): A deck has a card twice.
        - `reversed_building` (422): A building's left edge is greater than its right edge.
        - `internal_error` (500): The system gave the service no memory.
        - `overloaded` (503): The service is busy. Try again after `Retry-After` seconds.
        - `draining` (503): The service is shutting down. Only `/readyz` gives this.
      type: string
      enum:
        - empty_body
        - invalid_json
        - invalid_text
        - invalid_parameter
        - invalid_request
        - not_found
        - method_not_allowed
        - too_large
        - unsupported_media_type
        - invalid_field
        - out_of_range
        - invalid_card
        - wrong_card_count
        - duplicate_card
        - reversed_building
        - internal_error
        - overloaded
        - draining
    Problem:
      description: An error, as RFC 9457 describes.
      type: object
      required: [title, status, code, detail]
      properties:
        title: { type: string, description: The name of the status. }
        status: { type: integer }
        code:
          anyOf: [{ $ref: "#/components/schemas/ErrorCode" }, { $ref: "#/components/schemas/LaterCode" }]
        detail: { type: string, description: "What was found, what is allowed, and what to do." }
        reason:
          description: Where `detail` ends in advice that names a route or curl, the part before it.
          type: string
        remedy:
          description: A query parameter, and each value of it with which the input can be read.
          type: object
          required: [parameter, values]
          properties:
            parameter: { type: string }
            values: { type: array, items: { type: string } }
        pointer: { type: string, description: "For a JSON field, its RFC 6901 pointer." }
        card:
          description: For a wrong or repeated card in a `cards` string, its index, from 0.
          type: integer
          minimum: 0
        line: { type: integer, minimum: 1, description: For an error in text or in JSON syntax. }
        column: { type: integer, minimum: 1, description: In characters. }
        parameter: { type: string, description: For an error in the query. }
      examples:
        - title: Unprocessable Content
          status: 422
          code: duplicate_card
          detail: QD appears twice, as card 1 and card 8; 4D is missing.
          pointer: /cards/7
