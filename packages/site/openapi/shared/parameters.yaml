components:
  parameters:
    PageNumber:
      name: page
      in: query
      description: The page to return, counted from 1.
      schema:
        type: integer
        minimum: 1

    PageSize:
      name: page_size
      in: query
      description: How many items to put on a page. [†](/api/#what-is-not-documented "Details unknown")
      schema:
        type: integer
        minimum: 1

    Limit:
      name: limit
      in: query
      description: How many items to return. [†](/api/#what-is-not-documented "Details unknown")
      schema:
        type: integer
        minimum: 1

    Offset:
      name: offset
      in: query
      description: How many items to skip.
      schema:
        type: integer
        minimum: 0

    Lookup:
      name: lookup
      in: query
      description: A Git revision range.
      required: true
      schema:
        type: string
        minLength: 1
      example: main~1..main
