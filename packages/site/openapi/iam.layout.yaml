title: IAM API
introduction: |
  Identity and access: your account, its tokens and keys, and the organisations that it belongs to.
  `GET /me/` changes nothing, which makes it a good first request to test a token.

  An organisation has one owner, and any number of admins and regular members. People join by
  invitation. Access to a single application is granted in the Apps API, as a collaborator.

  ## Unknown details

  A dagger (†) marks a place where a format, a unit, a set of values or the fields of a body are not
  documented. An example of `{}` stands for such a body.

groups:
  - title: Accounts
    resources:
      - me
      - users
  - title: Credentials
    resources:
      - api-tokens
      - ssh-public-keys
      - github-users
  - title: Organisations and members
    resources:
      - organisations
      - organisation-memberships
      - organisation-invites
