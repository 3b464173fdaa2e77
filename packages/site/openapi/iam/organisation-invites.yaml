paths:
  collection:
    get:
      operationId: listInvitations
      tags: [organisation-invites]
      summary: List invitations
      description: Returns the invitations that your organisations have sent.
      parameters:
        - name: organisation
          in: query
          description: Only invitations to this organisation.
          schema:
            type: string
            format: uuid
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of invitations.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - uuid: 7341db8e-b3e3-4bdb-87a1-9a069106223c
                    to_email: colleague@example.com
                    is_admin: false
                    invited_to: 3dda443a-e069-45b8-8a7c-2859c519e664
                    full_name: Example Colleague
                    activated: false
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  by-code:
    parameters:
      - name: code
        in: path
        required: true
        description: The invitation's code.
        schema:
          type: string
        example: example-invitation-code

    get:
      operationId: getInvitationByCode
      tags: [organisation-invites]
      summary: Get an invitation by code
      description: Looks up an invitation from the code that its recipient was sent.
      responses:
        '200':
          description: The invitation.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationByCode'
              example:
                uuid: 7341db8e-b3e3-4bdb-87a1-9a069106223c
                to_email: colleague@example.com
                is_admin: false
                invited_to: 3dda443a-e069-45b8-8a7c-2859c519e664
                full_name: Example Colleague
                activated: false
                form: ACTIVATE
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/InvitationUuid'

    delete:
      operationId: deleteInvitation
      tags: [organisation-invites]
      summary: Delete an invitation
      description: Withdraws an invitation, so that it can no longer be accepted.
      responses:
        '204':
          description: The invitation was removed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  activate:
    parameters:
      - $ref: '#/components/parameters/InvitationUuid'

    post:
      operationId: acceptInvitation
      tags: [organisation-invites]
      summary: Accept an invitation
      description: >-
        Activates an invitation, which makes you a member of the organisation. It must have been sent
        to your account's email address.
      responses:
        '200':
          description: The request succeeded. [†](/api/iam/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    InvitationUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the invitation.
      schema:
        type: string
        format: uuid
      example: 7341db8e-b3e3-4bdb-87a1-9a069106223c

  schemas:
    Invitation:
      type: object
      description: An offer of membership.
      properties:
        uuid:
          type: string
          format: uuid
          description: The invitation's identifier.
          readOnly: true
        to_email:
          type: string
          format: email
          description: The address to which it was sent.
          readOnly: true
        is_admin:
          type: boolean
          description: Whether the person will be an admin.
          readOnly: true
        invited_to:
          description: The organisation to join. [†](/api/iam/#unknown-details "Details unknown")
          readOnly: true
        from_user:
          description: Who sent it. [†](/api/iam/#unknown-details "Details unknown")
          readOnly: true
        full_name:
          type: string
          description: The full name on the invitation.
          readOnly: true
        activated:
          description: Whether it has been accepted. [†](/api/iam/#unknown-details "Details unknown")
          readOnly: true

    InvitationByCode:
      description: An invitation, as its recipient sees it.
      allOf:
        - $ref: '#/components/schemas/Invitation'
        - type: object
          properties:
            form:
              type: string
              enum: [ACTIVATE, LOGIN, REGISTRATION]
              description: >-
                The form to show the recipient: to accept, to log in or to register. The exact name of
                this field is unconfirmed.
              readOnly: true

    InvitationPage:
      description: One page of results.
      allOf:
        - $ref: ../shared/schemas.yaml#/components/schemas/Page
        - type: object
          required: [results]
          properties:
            results:
              type: array
              description: The items on this page.
              items:
                $ref: '#/components/schemas/Invitation'
