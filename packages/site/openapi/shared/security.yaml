components:
  securitySchemes:
    Token:
      type: apiKey
      in: header
      name: Authorization
      x-prefix: 'Token '
      description: >-
        Your API token, after the word `Token` and a space. Find it in the
        [Control Panel]({{urls.accessTokens}}).
