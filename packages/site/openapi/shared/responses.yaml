components:
  responses:
    Unauthorized:
      description: 'Unauthorized: the `Authorization` header is missing, or its token is not valid.'
      content:
        application/json:
          schema:
            $ref: ./schemas.yaml#/components/schemas/Error
          example: Unauthorized

    InvalidRequest:
      description: A parameter or a field breaks one of its rules.
      content:
        application/json:
          schema:
            $ref: ./schemas.yaml#/components/schemas/ValidationErrors
          example: {}
