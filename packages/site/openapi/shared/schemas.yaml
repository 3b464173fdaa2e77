components:
  schemas:
    Page:
      type: object
      description: What every page of a list has beside its results.
      required: [count, next, previous]
      properties:
        count:
          type: integer
          minimum: 0
          description: How many items there are on all pages together.
        next:
          type: [string, 'null']
          format: uri
          description: The URL of the next page, or `null` on the last.
        previous:
          type: [string, 'null']
          format: uri
          description: The URL of the previous page, or `null` on the first.

    Commit:
      type: object
      description: A Git commit.
      properties:
        summary:
          type: string
          description: The first line of the commit message.
          readOnly: true
        hexsha:
          type: string
          description: The commit's hash.
          readOnly: true
        author_name:
          type: string
          description: The author's name.
          readOnly: true
        author_email:
          type: string
          description: The author's email address.
          readOnly: true
        authored_date:
          type: string
          format: date-time
          description: When it was written.
          readOnly: true
        git_diff_url:
          type: string
          format: uri
          maxLength: 200
          description: Where to see its changes.
          readOnly: true

    CommitPage:
      description: One page of results.
      allOf:
        - $ref: '#/components/schemas/Page'
        - type: object
          required: [results]
          properties:
            results:
              type: array
              description: The items on this page.
              items:
                $ref: '#/components/schemas/Commit'

    Error:
      description: >-
        An error message of at most 100 characters. Examples show the message alone, without the JSON around it. [†](/api/#what-is-not-documented "Details unknown")
      maxLength: 100

    ValidationErrors:
      type: object
      description: What is wrong, by the name of the field. [†](/api/#what-is-not-documented "Details unknown")
      additionalProperties: true

    UndocumentedObject:
      type: object
      description: An object. [†](/api/#what-is-not-documented "Details unknown")
      additionalProperties: true

    UndocumentedValue:
      description: A JSON value. [†](/api/#what-is-not-documented "Details unknown")
