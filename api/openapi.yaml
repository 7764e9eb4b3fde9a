openapi: 3.1.0

info:
  title: puzzled
  version: 0.1.0
  summary: Solves sliding-tile puzzles and The Same World, and proves its answers shortest.
  description: |
    **Compatibility.** Later releases may add fields to replies, and values to `code`,
    `reason_code` and `limit`. Ignore fields you do not know, and treat a code you do not know by
    its HTTP status. Requests are strict: an unknown or repeated field is refused, never ignored.

    **Bodies** are read by what they hold, whatever `Content-Type` says, so `curl -d` works. A
    byte-order mark is skipped, letter case never matters in a board, and an optional field that is
    `null` is absent. The schemas give the usual spellings, and their descriptions the rest.

    **Limits:** a body of 256 KiB, 32 rows and 32 columns, 8 starts.

    **Answers** have HTTP status 200, and a `status` of their own:

    | `status` | meaning | `length` |
    |---|---|---|
    | `solved` | The moves win. `lower_bound` is proven, and `optimal` is true exactly when it equals `length`. | as found |
    | `unsolvable` | Proven. `reason` says why. | -1 |
    | `timeout` | Neither an answer nor a proof. | -1 |

    An answer is the shortest whenever time allows, and otherwise the best found so far. Which of
    several shortest comes back may vary.

    **Errors** are RFC 9457 problems. A path that is not listed here gets 404 (`not_found`), and a
    method that a path does not take gets 405 (`method_not_allowed`) with `Allow`.

    **Browsers** may call from any origin, unless the operator narrows that with `--cors-origin`.
    Preflights are answered, errors carry the CORS headers too, and `Retry-After` and
    `X-Request-Id` are exposed. `HEAD` works wherever `GET` does.

servers:
  - url: http://127.0.0.1:8080
    description: The default address.

security: []

tags:
  - name: sliding
    description: |
      Sliding-tile puzzles on any rectangle from 2x2 to 32x32, with any goal. A move slides one tile
      into the blank.
  - name: sameworld
    description: |
      The Same World. A **stroke** begins on a start not yet used, steps up, down, left or right,
      never enters a hole or its own cells, and flips every cell it covers. It may cross other
      strokes and starts. The board is won when all cells have one colour, either one.

      A stroke's effects come in this order: beams, bombs, swaps, links, its own flip.
  - name: service
    description: Health, metrics, this description and the playground.

paths:
  /8puzzle:
    post:
      operationId: solveSliding
      tags: [sliding]
      summary: Solve a sliding-tile puzzle
      description: |
        A solvable board gets an answer by the deadline, proven shortest where that can be done.

        A body that is not a JSON object is one of: a board alone; two boards (two blanks), start
        then goal, as in a judge's 18 numbers; or a size and then the board. Send a file with
        `curl --data-binary @file`, since `-d` drops line ends and so glues tiles together.
      parameters:
        - $ref: '#/components/parameters/TimeoutMs'
        - $ref: '#/components/parameters/RequestId'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/SlidingRequest' }
            examples:
              solved:
                summary: A board and a goal
                value:
                  board: [[8, 0, 3], [2, 1, 4], [7, 6, 5]]
                  goal: [[1, 2, 3], [8, 0, 4], [7, 6, 5]]
              rectangle:
                summary: A flat board, the usual goal, and moves already known to win
                value: { board: [1, 2, 3, 0, 4, 5], cols: 3, known: RRLR }
              unsolvable:
                summary: A board meant for another goal
                value: { board: 803/214/765 }
              repeatedTile:
                summary: A tile twice, which is refused
                value: { board: [[1, 2, 3], [4, 5, 5], [7, 8, 0]] }
          text/plain:
            schema: { type: string }
            examples:
              solved:
                summary: A judge's 18 numbers
                value: "8 0 3\n2 1 4\n7 6 5\n1 2 3\n8 0 4\n7 6 5\n"
              sized:
                summary: A size, then the board
                value: "3\n1 2 3\n4 5 6\n0 7 8\n"
      responses:
        '200':
          description: |
            The answer. When `Accept` ranks `text/plain` strictly above JSON, only the shortest
            length, or -1 if the board is unsolvable.
          headers:
            X-Request-Id: { $ref: '#/components/headers/RequestId' }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/SlidingAnswer' }
              examples:
                solved:
                  summary: Proven shortest
                  value:
                    status: solved
                    length: 5
                    optimal: true
                    lower_bound: 5
                    moves: [D, L, U, R, D]
                    tiles: [1, 2, 8, 1, 2]
                unsolvable:
                  summary: Unsolvable, with a goal that it can reach
                  value:
                    status: unsolvable
                    length: -1
                    reason: >-
                      No sliding can reach the goal: half of all arrangements cannot, and this is
                      one. Lift out any two tiles and swap them, and it can be solved.
                    reason_code: parity
                    solvable_goal: [[1, 2, 3], [8, 0, 4], [7, 6, 5]]
          x-plain-text: { $ref: '#/components/x-plain-text' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/Unproven' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Overloaded' }

  /8puzzle/generate:
    post:
      operationId: generateSliding
      tags: [sliding]
      summary: Make a sliding-tile puzzle
      description: |
        The puzzle is solvable and not yet solved. It depends only on the request and the release,
        never on load, workers or tables: a deadline gives `timeout`, never another puzzle.
      parameters:
        - $ref: '#/components/parameters/TimeoutMs'
        - $ref: '#/components/parameters/RequestId'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/SlidingRecipe' }
            examples:
              generated:
                summary: A 3x3 board exactly 20 moves from its goal
                value: { rows: 3, cols: 3, length: 20, seed: 7 }
              shuffled:
                summary: Any solvable 2x4 board, for a goal with the blank first
                value: { rows: 2, cols: 4, goal: [[0, 1, 2, 3], [4, 5, 6, 7]] }
      responses:
        '200':
          description: The puzzle, or a timeout.
          headers:
            X-Request-Id: { $ref: '#/components/headers/RequestId' }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/SlidingGeneration' }
              examples:
                generated:
                  summary: A puzzle of the length wanted
                  value:
                    status: generated
                    length: 20
                    optimal: true
                    lower_bound: 20
                    seed: 7
                    puzzle: { board: [[6, 5, 8], [2, 0, 3], [1, 4, 7]] }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Overloaded' }

  /sameworld:
    post:
      operationId: solveSameWorld
      tags: [sameworld]
      summary: Solve a level of The Same World
      description: |
        Finds the strokes that win with the fewest cells drawn. With `drawn`, it finds them from
        where a player stands, or proves that they must undo, and says how far.

        The body may also be text in array-initialiser form: rows such as `{0, 1, -1},`, an empty
        line, then starts such as `{5, 0},`.
      parameters:
        - $ref: '#/components/parameters/TimeoutMs'
        - $ref: '#/components/parameters/RequestId'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/SameWorldRequest' }
            examples:
              solved:
                summary: A plain level
                value:
                  board: [[1, -1, 1], [1, -1, -1], [0, 1, 1]]
                  starts: [[0, 1]]
              everyKind:
                summary: Every kind of cell, under the game's rules
                value:
                  board: [.WWBBW., BBBBBBB, WBBWWWW, WWBWBBB, WBBWBBW, .WWWBW.]
                  starts: [[1, 0], [5, 4]]
                  rules: game
                  locked: [[2, 3]]
                  hollow: [[4, 1]]
                  beams: [[1, 4]]
                  bombs: [[3, 2]]
                  swaps: [[[0, 2], [3, 6]]]
                  links: [[[4, 4], [3, 5]]]
              wrongTurn:
                summary: A player who has taken a wrong turn
                value:
                  board: [WBW, WBB, .WW]
                  starts: [[0, 1]]
                  drawn: [[[0, 1], [1, 1], [2, 1]]]
              island:
                summary: A cell that no stroke can get to
                value: { board: [BB.B], starts: [[0, 0]], color: 1 }
          text/plain:
            schema: { type: string }
            examples:
              solved:
                summary: Array-initialiser form
                value: "{1, -1, 1},\n{1, -1, -1},\n{0, 1, 1},\n\n{0, 1},\n"
      responses:
        '200':
          description: |
            The answer. When `Accept` ranks `text/plain` strictly above JSON, only the shortest
            length, or -1 if the level is unsolvable.
          headers:
            X-Request-Id: { $ref: '#/components/headers/RequestId' }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/SameWorldAnswer' }
              examples:
                solved:
                  summary: Proven shortest
                  value:
                    status: solved
                    length: 3
                    optimal: true
                    lower_bound: 3
                    color: 1
                    paths:
                      - { start: [0, 1], moves: [D, R], cells: [[0, 1], [1, 1], [1, 2]] }
                wrongTurn:
                  summary: No win from there, but one from the first two cells
                  value:
                    status: unsolvable
                    length: -1
                    reason: >-
                      The board cannot end white: no stroke can get to [1, 2] without spoiling a
                      cell on the way. Nor can it end black: no stroke can get to [0, 0] without
                      spoiling a cell on the way.
                    reason_code: unreachable
                    cell: [1, 2]
                    keep: 2
                island:
                  summary: Unsolvable, because of one cell
                  value:
                    status: unsolvable
                    length: -1
                    reason: >-
                      The board cannot end white: no stroke can get to [0, 3] without spoiling a
                      cell on the way.
                    reason_code: unreachable
                    cell: [0, 3]
          x-plain-text: { $ref: '#/components/x-plain-text' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/Unproven' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Overloaded' }

  /sameworld/generate:
    post:
      operationId: generateSameWorld
      tags: [sameworld]
      summary: Make a level of The Same World
      description: |
        The level is solvable under the game's rules and not yet solved. It depends only on the
        request and the release, never on load or workers: a deadline gives `timeout`, never another
        level.
      parameters:
        - $ref: '#/components/parameters/TimeoutMs'
        - $ref: '#/components/parameters/RequestId'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/SameWorldRecipe' }
            examples:
              generated:
                summary: Two strokes, and at least 10 cells to draw
                value: { rows: 4, cols: 4, strokes: 2, min_length: 10, seed: 7 }
      responses:
        '200':
          description: The level, or a timeout.
          headers:
            X-Request-Id: { $ref: '#/components/headers/RequestId' }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/SameWorldGeneration' }
              examples:
                generated:
                  summary: A level, ready to send to the solve route
                  value:
                    status: generated
                    length: 10
                    optimal: true
                    lower_bound: 10
                    seed: 7
                    puzzle:
                      board: [[1, -1, -1, 1], [0, 1, -1, 1], [-1, 1, -1, 0], [-1, -1, 1, -1]]
                      starts: [[3, 2], [2, 0]]
                      rules: game
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '500': { $ref: '#/components/responses/Internal' }
        '503': { $ref: '#/components/responses/Overloaded' }

  /healthz:
    get:
      operationId: getHealth
      tags: [service]
      summary: Whether the process is alive
      description: For liveness probes. It answers while starting, draining and overloaded too.
      responses:
        '200':
          description: Alive.
          headers:
            X-Request-Id: { $ref: '#/components/headers/RequestId' }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Health' }
              example: { status: ok }
        4XX: { $ref: '#/components/responses/Refused' }

  /readyz:
    get:
      operationId: getReadiness
      tags: [service]
      summary: Whether to send it requests
      description: For readiness probes and load balancers.
      responses:
        '200':
          description: The default tables are there, and no shutdown has begun.
          headers:
            X-Request-Id: { $ref: '#/components/headers/RequestId' }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Readiness' }
              example: { status: ready }
        4XX: { $ref: '#/components/responses/Refused' }
        '503':
          description: '`not_ready`: the service is starting or draining.'
          headers:
            Retry-After: { $ref: '#/components/headers/RetryAfter' }
            X-Request-Id: { $ref: '#/components/headers/RequestId' }
          content:
            application/problem+json:
              schema: { $ref: '#/components/schemas/Problem' }

  /metrics:
    get:
      operationId: getMetrics
      tags: [service]
      summary: Prometheus metrics
      description: Requests by route and outcome, latencies, queue depth, busy workers and memory.
      responses:
        '200':
          description: The metrics, in Prometheus's text format.
          headers:
            X-Request-Id: { $ref: '#/components/headers/RequestId' }
          content:
            text/plain:
              schema: { type: string }
        4XX: { $ref: '#/components/responses/Refused' }

  /openapi.yaml:
    get:
      operationId: getOpenApi
      tags: [service]
      summary: This description
      description: The copy that was built into the running release.
      responses:
        '200':
          description: An OpenAPI 3.1 document.
          headers:
            X-Request-Id: { $ref: '#/components/headers/RequestId' }
          content:
            application/yaml:
              schema: { type: string }
        4XX: { $ref: '#/components/responses/Refused' }

  /:
    get:
      operationId: getPlayground
      tags: [service]
      summary: The playground
      description: A page for playing and solving both puzzles. Its files are under `/assets/`.
      responses:
        '200':
          description: The page.
          headers:
            X-Request-Id: { $ref: '#/components/headers/RequestId' }
          content:
            text/html:
              schema: { type: string }
        4XX: { $ref: '#/components/responses/Refused' }

components:
  # Not under `content`, where it would make every answer "this object or a string" in a generated
  # client, which never asks for it.
  x-plain-text:
    description: The `text/plain` form of an answer. The shortest length, or -1, and a line end.
    schema: { type: string, pattern: '^(-1|[0-9]+)\n$' }
    example: "5\n"

  parameters:
    TimeoutMs:
      name: timeout_ms
      in: query
      description: |
        The deadline, counted from the request's arrival, waiting included. The default is 1,000 and
        a value over 60,000 is cut to that, unless the operator has set `--timeout-ms` or
        `--max-timeout-ms`. A misspelling of this name is refused, and other parameters are ignored.
      schema: { type: integer, minimum: 1 }
      example: 5000
    RequestId:
      name: X-Request-Id
      in: header
      description: |
        An id for the reply and the access log: up to 128 letters, digits and `-_.:/+=@`. Any other
        is replaced.
      schema: { type: string }

  headers:
    RequestId:
      description: The caller's id, or one that the service made. Every reply has it.
      required: true
      schema: { type: string, maxLength: 128 }
    RetryAfter:
      description: Seconds to wait before trying again.
      required: true
      schema: { type: integer, minimum: 0 }

  responses:
    BadRequest:
      description: |
        | `code` | meaning |
        |---|---|
        | `malformed` | The body is empty, or is neither JSON nor one of the text forms. |
        | `invalid` | A value is missing, repeated, of the wrong type or against the rules. |
        | `unknown_field` | A name is not known. `suggestion` is the nearest that is. |
        | `limit_exceeded` | The request makes sense, but is past a limit. |
      headers:
        X-Request-Id: { $ref: '#/components/headers/RequestId' }
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          examples:
            repeatedTile:
              summary: One value is at fault
              value:
                type: about:blank
                title: Bad Request
                status: 400
                code: invalid
                detail: >-
                  In the board, tile 5 is repeated at row 1, column 2, and tile 6 is missing. A 3x3
                  board has each tile from 1 to 8 once, and one blank.
                pointer: /board/1/2
                cell: [1, 2]
    TooLarge:
      description: '`too_large`: the body is over 256 KiB.'
      headers:
        X-Request-Id: { $ref: '#/components/headers/RequestId' }
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
    Unproven:
      description: '`unproven`: plain text was asked for, but no shortest length was proven in time.'
      headers:
        X-Request-Id: { $ref: '#/components/headers/RequestId' }
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
    Refused:
      description: The request was refused. `code` says why.
      headers:
        Allow:
          description: With `method_not_allowed`, the methods that the path takes.
          schema: { type: string }
        X-Request-Id: { $ref: '#/components/headers/RequestId' }
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
    Internal:
      description: '`internal`: a bug. Every answer is replayed first, and one that fails is not sent.'
      headers:
        X-Request-Id: { $ref: '#/components/headers/RequestId' }
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
    Overloaded:
      description: |
        `overloaded`: there was no room, or the deadline passed before the search could begin. The
        request is safe to repeat.
      headers:
        Retry-After: { $ref: '#/components/headers/RetryAfter' }
        X-Request-Id: { $ref: '#/components/headers/RequestId' }
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }

  schemas:
    # Both puzzles

    Cell:
      description: '`[row, column]` from the top left, from 0.'
      type: array
      items: { type: integer }
      minItems: 2
      maxItems: 2
    Cells:
      type: array
      items: { $ref: '#/components/schemas/Cell' }
    Move:
      description: Up, down, left or right.
      type: string
      enum: [U, D, L, R]
    Seed:
      description: 32 bits. A request without one gets one at random, and the reply names it.
      type: integer
      format: int64
      minimum: 0
      maximum: 4294967295
    NoLength:
      description: Always -1.
      type: integer
      minimum: -1
      maximum: -1
    LowerBound:
      description: Proven. No answer is shorter than this.
      type: integer
      minimum: 0
    Optimal:
      description: Whether `length` is proven shortest, which is when it equals `lower_bound`.
      type: boolean
    Reason:
      description: Why there is no answer, in a player's words. The wording may change.
      type: string
    Limit:
      description: |
        What ended the search: the deadline (`time`), the memory budget (`memory`), or the service
        stopping (`shutdown`).
      type: string
      x-extensible-enum: [time, memory, shutdown]
    GenerationTimeout:
      description: The puzzle was not ready in time. The same request with this seed makes it.
      type: object
      required: [status, length, lower_bound, limit, seed]
      properties:
        status: { type: string, enum: [timeout] }
        length: { $ref: '#/components/schemas/NoLength' }
        lower_bound: { $ref: '#/components/schemas/LowerBound' }
        limit: { $ref: '#/components/schemas/Limit' }
        seed: { $ref: '#/components/schemas/Seed' }
    Problem:
      description: An error, as RFC 9457 lays it out.
      type: object
      required: [type, title, status, code, detail]
      properties:
        type: { type: string, format: uri-reference, description: '`about:blank`; use `code`.' }
        title: { type: string, description: The name of the HTTP status. }
        status: { type: integer, description: The HTTP status. }
        code:
          description: The kind of error, for programs.
          type: string
          x-extensible-enum:
            - malformed
            - invalid
            - unknown_field
            - limit_exceeded
            - not_found
            - method_not_allowed
            - too_large
            - unproven
            - internal
            - overloaded
            - not_ready
        detail:
          description: How to mend the request. It may quote the request, so show it as text.
          type: string
        pointer: { type: string, description: 'A JSON Pointer to the value at fault, if one is.' }
        cell: { $ref: '#/components/schemas/Cell', description: 'The cell at fault, if one is.' }
        suggestion: { type: string, description: 'With `unknown_field`, the nearest known name.' }
    Health:
      type: object
      required: [status]
      properties:
        status: { type: string, enum: [ok] }
    Readiness:
      type: object
      required: [status]
      properties:
        status: { type: string, enum: [ready] }

    # Sliding tiles

    Tiles:
      description: Tile numbers, with 0 for the blank.
      type: array
      items: { type: integer, minimum: 0, maximum: 1024 }
      minItems: 2
    TileRows:
      description: A board, row by row.
      type: array
      items: { $ref: '#/components/schemas/Tiles' }
      minItems: 2
      maxItems: 32
    SlidingBoard:
      description: |
        Rows of tiles, a flat array, or a string (`"803214765"`, `"803/214/765"`,
        `"8 0 3; 2 1 4; 7 6 5"`). It is square unless its own rows, `rows` or `cols` say otherwise.
        Spaces, commas, brackets and dashes between tiles part them; line ends, `/` and `;` part rows.

        Tiles may be numerals in strings, or padded (`01`). The blank is `0`, `null`, `""`, `x`, `_`,
        `__`, `.` or `*`, or, where tiles run 1 to n with none of these, n. A negative tile is
        refused.
      oneOf:
        - $ref: '#/components/schemas/TileRows'
        - $ref: '#/components/schemas/Tiles'
        - type: string
    SlidingSide:
      type: integer
      minimum: 2
      maximum: 32
    SlidingRequest:
      type: object
      required: [board]
      additionalProperties: false
      properties:
        board: { $ref: '#/components/schemas/SlidingBoard' }
        goal:
          $ref: '#/components/schemas/SlidingBoard'
          description: Of the board's shape. Without it, tiles ascend and the blank is last.
        rows: { $ref: '#/components/schemas/SlidingSide', description: The board's height. }
        cols: { $ref: '#/components/schemas/SlidingSide', description: The board's width. }
        known:
          description: |
            Moves that win, such as the rest of an earlier answer, as a list or as one string of
            letters. The answer is never longer, so hints on large boards do not go round in circles.
          oneOf:
            - type: array
              items: { $ref: '#/components/schemas/Move' }
            - type: string
    SlidingAnswer:
      oneOf:
        - $ref: '#/components/schemas/SlidingSolved'
        - $ref: '#/components/schemas/SlidingUnsolvable'
        - $ref: '#/components/schemas/SlidingTimeout'
      discriminator:
        propertyName: status
        mapping:
          solved: '#/components/schemas/SlidingSolved'
          unsolvable: '#/components/schemas/SlidingUnsolvable'
          timeout: '#/components/schemas/SlidingTimeout'
    SlidingSolved:
      type: object
      required: [status, length, optimal, lower_bound, moves, tiles]
      properties:
        status: { type: string, enum: [solved] }
        length: { type: integer, minimum: 0, description: The number of moves. }
        optimal: { $ref: '#/components/schemas/Optimal' }
        lower_bound: { $ref: '#/components/schemas/LowerBound' }
        moves:
          description: The way the **blank** goes in each move.
          type: array
          items: { $ref: '#/components/schemas/Move' }
        tiles:
          description: The tile that slides in each move.
          type: array
          items: { type: integer, minimum: 1 }
    SlidingUnsolvable:
      type: object
      required: [status, length, reason, reason_code]
      properties:
        status: { type: string, enum: [unsolvable] }
        length: { $ref: '#/components/schemas/NoLength' }
        reason: { $ref: '#/components/schemas/Reason' }
        reason_code:
          description: The reason, for programs.
          type: string
          x-extensible-enum: [parity]
        solvable_goal:
          $ref: '#/components/schemas/TileRows'
          description: |
            Where the request had no `goal`, another usual one that the board can reach: the blank
            first, or on 3x3 the spiral.
    SlidingTimeout:
      description: Rare. A solvable board ends so only when there is no memory for its moves.
      type: object
      required: [status, length, lower_bound, limit]
      properties:
        status: { type: string, enum: [timeout] }
        length: { $ref: '#/components/schemas/NoLength' }
        lower_bound: { $ref: '#/components/schemas/LowerBound' }
        limit: { $ref: '#/components/schemas/Limit' }
    SlidingRecipe:
      type: object
      required: [rows, cols]
      additionalProperties: false
      properties:
        rows: { $ref: '#/components/schemas/SlidingSide' }
        cols: { $ref: '#/components/schemas/SlidingSide' }
        seed: { $ref: '#/components/schemas/Seed' }
        goal:
          $ref: '#/components/schemas/SlidingBoard'
          description: Without it, tiles ascend and the blank is last.
        length:
          description: |
            The exact shortest length wanted. Without it, the board is uniform over the solvable ones,
            and the reply's `length` is the best that a brief search finds. Past a shape's limit the
            reply is a 400 that states it.

            | Shape | Longest |
            |---|---|
            | up to nine cells | any that exists: 6 on 2x2, 21 on 2x3, 36 on 2x4, 31 on 3x3 (one less on the last two for some goals) |
            | 4x4 | 55 |
            | any other | the least of 200, 3 times the cells, and 12 times the square of the shorter side |
          type: integer
          minimum: 1
          maximum: 200
    SlidingGeneration:
      oneOf:
        - $ref: '#/components/schemas/SlidingGenerated'
        - $ref: '#/components/schemas/GenerationTimeout'
      discriminator:
        propertyName: status
        mapping:
          generated: '#/components/schemas/SlidingGenerated'
          timeout: '#/components/schemas/GenerationTimeout'
    SlidingGenerated:
      type: object
      required: [status, length, optimal, lower_bound, seed, puzzle]
      properties:
        status: { type: string, enum: [generated] }
        length: { type: integer, minimum: 1, description: The length of the best answer known. }
        optimal: { $ref: '#/components/schemas/Optimal' }
        lower_bound: { $ref: '#/components/schemas/LowerBound' }
        seed: { $ref: '#/components/schemas/Seed' }
        puzzle: { $ref: '#/components/schemas/SlidingPuzzle' }
    SlidingPuzzle:
      description: A request for `/8puzzle`.
      type: object
      required: [board]
      properties:
        board: { $ref: '#/components/schemas/TileRows' }
        goal: { $ref: '#/components/schemas/TileRows' }

    # The Same World

    Color:
      description: 1 is white and -1 black.
      type: integer
      enum: [1, -1]
    ColorRows:
      description: A board, row by row. 1 is white, -1 black and 0 a hole.
      type: array
      items:
        type: array
        items: { type: integer, minimum: -1, maximum: 1 }
        maxItems: 32
      minItems: 1
      maxItems: 32
    LetterRows:
      description: A board, each row a string of `W` (white), `B` (black) and `.` (a hole).
      type: array
      items: { type: string, pattern: '^[WBwb.]{0,32}$' }
      minItems: 1
      maxItems: 32
    Pairs:
      type: array
      items:
        type: array
        items: { $ref: '#/components/schemas/Cell' }
        minItems: 2
        maxItems: 2
    Rules:
      description: |
        `free` (the default): starts may go unused, and a stroke may be one cell. `game`: as in the
        published game, exactly `strokes` strokes of two cells or more.
      type: string
      enum: [free, game]
    Keep:
      description: |
        If `drawn` cannot win, how many of its cells, in order, are known to lead to a win. It is also
        0 when the level has no win at all.
      type: integer
      minimum: 0
    Warning:
      description: A likely mistake. A board of only 0 and 1 is told that 0 is a hole, not a colour.
      type: string
    SameWorldRequest:
      description: |
        A cell is at most one of start, `locked`, `beams`, `bombs`, `swaps` and `links`, once, and
        never on a hole. Any cell may also be `hollow`.
      type: object
      required: [board, starts]
      additionalProperties: false
      properties:
        board:
          description: |
            The level before any stroke. Short rows end in holes, `null` is a hole too, and rows of
            the two forms may be mixed. In one string of letters, line ends, `/` and `;` part rows.
          oneOf:
            - $ref: '#/components/schemas/ColorRows'
            - $ref: '#/components/schemas/LetterRows'
            - type: string
        starts:
          description: The cells on which a stroke may begin.
          type: array
          items: { $ref: '#/components/schemas/Cell' }
          minItems: 1
          maxItems: 8
        rules: { $ref: '#/components/schemas/Rules' }
        strokes:
          description: How many strokes may be drawn, up to the number of starts, which is the default.
          type: integer
          minimum: 1
          maximum: 8
        color:
          $ref: '#/components/schemas/Color'
          description: The colour to end in, 1 for white or -1 for black. Without it, either.
        locked:
          $ref: '#/components/schemas/Cells'
          description: These keep their colour. No stroke enters them and nothing flips them.
        hollow:
          $ref: '#/components/schemas/Cells'
          description: These must end in the opposite colour to the rest.
        beams:
          $ref: '#/components/schemas/Cells'
          description: |
            A stroke that enters one flips the whole row or column through it, at right angles to the
            entering step, across holes, except that stroke's own cells. Several beams in one stroke
            flip their union.
        bombs:
          $ref: '#/components/schemas/Cells'
          description: The first stroke to cover one flips its four neighbours, those on the stroke too.
        swaps:
          $ref: '#/components/schemas/Pairs'
          description: A stroke that covers exactly one of a pair exchanges their colours.
        links:
          $ref: '#/components/schemas/Pairs'
          description: Both of a pair flip when one stroke covers both. Nothing else flips them.
        drawn:
          description: |
            The strokes that the player has drawn, each a list of cells. `paths` begins with these and
            `length` counts them. If they cannot win, the answer has `keep`.
          type: array
          items: { $ref: '#/components/schemas/Cells' }
          maxItems: 8
        drawing:
          description: True (the default) if the last of `drawn` may still grow, false if it is finished.
          type: boolean
    SameWorldAnswer:
      oneOf:
        - $ref: '#/components/schemas/SameWorldSolved'
        - $ref: '#/components/schemas/SameWorldUnsolvable'
        - $ref: '#/components/schemas/SameWorldTimeout'
      discriminator:
        propertyName: status
        mapping:
          solved: '#/components/schemas/SameWorldSolved'
          unsolvable: '#/components/schemas/SameWorldUnsolvable'
          timeout: '#/components/schemas/SameWorldTimeout'
    SameWorldSolved:
      type: object
      required: [status, length, optimal, lower_bound, color, paths]
      properties:
        status: { type: string, enum: [solved] }
        length: { type: integer, minimum: 0, description: 'The cells drawn, over all strokes.' }
        optimal: { $ref: '#/components/schemas/Optimal' }
        lower_bound: { $ref: '#/components/schemas/LowerBound' }
        color: { $ref: '#/components/schemas/Color', description: The colour the board ends in. }
        paths:
          description: The strokes, in drawing order. Empty if the board is won as it stands.
          type: array
          items: { $ref: '#/components/schemas/Stroke' }
          maxItems: 8
        warning: { $ref: '#/components/schemas/Warning' }
    Stroke:
      type: object
      required: [start, moves, cells]
      properties:
        start: { $ref: '#/components/schemas/Cell' }
        moves:
          description: The steps from `start`.
          type: array
          items: { $ref: '#/components/schemas/Move' }
        cells: { $ref: '#/components/schemas/Cells', description: 'Every cell, `start` first.' }
    SameWorldUnsolvable:
      type: object
      required: [status, length, reason, reason_code]
      properties:
        status: { type: string, enum: [unsolvable] }
        length: { $ref: '#/components/schemas/NoLength' }
        reason: { $ref: '#/components/schemas/Reason' }
        reason_code:
          description: |
            The reason, for programs. Where the two colours fail for different reasons, it is that of
            the colour with fewer cells to flip, and `reason` gives both.

            | `reason_code` | meaning |
            |---|---|
            | `locked` | A locked cell would have to change colour. |
            | `link` | One cell of a link must flip, and the other must not. |
            | `unreachable` | No stroke can get to a cell that must flip. |
            | `stuck_start` | A start that must be used has no stroke that can be part of a win. |
            | `dead_ends` | There are more dead ends than strokes to end in them. |
            | `too_few_strokes` | More separate areas need a stroke than there are strokes. |
            | `parity` | No single stroke can cover exactly the cells that must flip. |
            | `exhausted` | The search tried every way. |
          type: string
          x-extensible-enum:
            [locked, link, unreachable, stuck_start, dead_ends, too_few_strokes, parity, exhausted]
        cell: { $ref: '#/components/schemas/Cell', description: 'The cell that is the trouble, if one is.' }
        keep: { $ref: '#/components/schemas/Keep' }
        warning: { $ref: '#/components/schemas/Warning' }
    SameWorldTimeout:
      type: object
      required: [status, length, lower_bound, limit]
      properties:
        status: { type: string, enum: [timeout] }
        length: { $ref: '#/components/schemas/NoLength' }
        lower_bound: { $ref: '#/components/schemas/LowerBound' }
        limit: { $ref: '#/components/schemas/Limit' }
        warning: { $ref: '#/components/schemas/Warning' }
    SameWorldRecipe:
      description: A board needs at least 3 cells. Past a shape's limit the reply is a 400 that states it.
      type: object
      required: [rows, cols]
      additionalProperties: false
      properties:
        rows: { type: integer, minimum: 1, maximum: 32 }
        cols: { type: integer, minimum: 1, maximum: 32 }
        seed: { $ref: '#/components/schemas/Seed' }
        strokes:
          description: |
            How many strokes the level takes, at most one for every two cells. Without it, from 1 to 4,
            to suit the size.
          type: integer
          minimum: 1
          maximum: 8
        min_length:
          description: |
            The shortest answer is at least this long. Without it, or with 0, a length that suits the
            size. The limit is the lesser of 4/5 of the cells and 1/3 of them plus 20, rounded down,
            but never under two cells a stroke.
          type: integer
          minimum: 0
    SameWorldGeneration:
      oneOf:
        - $ref: '#/components/schemas/SameWorldGenerated'
        - $ref: '#/components/schemas/GenerationTimeout'
      discriminator:
        propertyName: status
        mapping:
          generated: '#/components/schemas/SameWorldGenerated'
          timeout: '#/components/schemas/GenerationTimeout'
    SameWorldGenerated:
      type: object
      required: [status, length, optimal, lower_bound, seed, puzzle]
      properties:
        status: { type: string, enum: [generated] }
        length: { type: integer, minimum: 1, description: The length of the best answer known. }
        optimal: { $ref: '#/components/schemas/Optimal' }
        lower_bound: { $ref: '#/components/schemas/LowerBound' }
        seed: { $ref: '#/components/schemas/Seed' }
        puzzle: { $ref: '#/components/schemas/SameWorldPuzzle' }
    SameWorldPuzzle:
      description: A request for `/sameworld`, whose `rules` is `game`.
      type: object
      required: [board, starts, rules]
      properties:
        board: { $ref: '#/components/schemas/ColorRows' }
        starts: { $ref: '#/components/schemas/Cells' }
        rules: { $ref: '#/components/schemas/Rules' }
