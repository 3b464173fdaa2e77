openapi: 3.1.0
info:
  title: '{{product}} IAM API'
  version: v3
  description: |-
    Manage accounts, organisations and their members, and the tokens and keys with which they sign in.

    # Unknown details

    A dagger (†) marks a place where a format, a unit, a set of values or the fields of a body are not
    documented. An example of `{}` stands for such a body.
  termsOfService: '{{urls.terms}}'
  contact:
    name: '{{product}} support'
    email: '{{support.email}}'

servers:
  - url: '{{api.iam}}'

security:
  - Token: []

tags:
  - name: me
    x-displayName: Current user
    description: The account to which your token belongs.
  - name: users
    x-displayName: Users
    description: >-
      A user is one person's account. It can belong to several organisations, one of which is its home.
  - name: api-tokens
    x-displayName: API tokens
    description: The token with which the CLI and your own scripts act as you.
  - name: ssh-public-keys
    x-displayName: SSH public keys
    description: >-
      Your SSH keys give you access to the platform's Git server and to shells in your environments.
  - name: github-users
    x-displayName: GitHub users
    description: Connect an account to GitHub, and find the repositories there that it can import.
  - name: organisations
    x-displayName: Organisations
    description: >-
      An organisation owns applications, repositories, registries, addons, payment methods and invoices,
      and has members.
  - name: organisation-memberships
    x-displayName: Memberships
    description: >-
      A membership joins an account to an organisation, as a regular member, an admin or the owner. It
      is created by accepting an invitation.
  - name: organisation-invites
    x-displayName: Invitations
    description: >-
      An invitation asks somebody to join an organisation. To send one, invite collaborators to the organisation.

paths:
  /me/:
    $ref: ./iam/me.yaml#/paths/me
  /me/policy/:
    $ref: ./iam/me.yaml#/paths/policy
  /users/:
    $ref: ./iam/users.yaml#/paths/collection
  /users/{uuid}/:
    $ref: ./iam/users.yaml#/paths/item
  /users/{uuid}/avatar/:
    $ref: ./iam/users.yaml#/paths/avatar
  /users/{uuid}/otps/:
    $ref: ./iam/users.yaml#/paths/otps
  /users/{uuid}/otps/{cred_id}/:
    $ref: ./iam/users.yaml#/paths/otps-cred-id
  /users/{uuid}/policy/:
    $ref: ./iam/users.yaml#/paths/policy
  /api-tokens/:
    $ref: ./iam/api-tokens.yaml#/paths/api-tokens
  /ssh-public-keys/:
    $ref: ./iam/ssh-public-keys.yaml#/paths/collection
  /ssh-public-keys/{uuid}/:
    $ref: ./iam/ssh-public-keys.yaml#/paths/item
  /github-users/{uuid}/accessible-organisations/:
    $ref: ./iam/github-users.yaml#/paths/accessible-organisations
  /github-users/{uuid}/accessible-repositories/:
    $ref: ./iam/github-users.yaml#/paths/accessible-repositories
  /github-users/{uuid}/authorize/:
    $ref: ./iam/github-users.yaml#/paths/authorize
  /github-users/{uuid}/is-logged-in/:
    $ref: ./iam/github-users.yaml#/paths/is-logged-in
  /organisations/:
    $ref: ./iam/organisations.yaml#/paths/collection
  /organisations/{uuid}/:
    $ref: ./iam/organisations.yaml#/paths/item
  /organisations/{uuid}/avatar/:
    $ref: ./iam/organisations.yaml#/paths/avatar
  /organisations/{uuid}/invite-collaborators/:
    $ref: ./iam/organisations.yaml#/paths/invite-collaborators
  /organisations/{uuid}/transfer-ownership/:
    $ref: ./iam/organisations.yaml#/paths/transfer-ownership
  /organisation-memberships/:
    $ref: ./iam/organisation-memberships.yaml#/paths/collection
  /organisation-memberships/{uuid}/:
    $ref: ./iam/organisation-memberships.yaml#/paths/item
  /organisation-invites/:
    $ref: ./iam/organisation-invites.yaml#/paths/collection
  /organisation-invites/by-code/{code}/:
    $ref: ./iam/organisation-invites.yaml#/paths/by-code
  /organisation-invites/{uuid}/:
    $ref: ./iam/organisation-invites.yaml#/paths/item
  /organisation-invites/{uuid}/activate/:
    $ref: ./iam/organisation-invites.yaml#/paths/activate

components:
  securitySchemes:
    Token:
      $ref: ./shared/security.yaml#/components/securitySchemes/Token
