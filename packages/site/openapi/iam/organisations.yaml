paths:
  collection:
    get:
      operationId: listOrganisations
      tags: [organisations]
      summary: List organisations
      description: Returns the organisations of which you are a member.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of organisations.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OrganisationPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &organisation
                    uuid: 3dda443a-e069-45b8-8a7c-2859c519e664
                    name: Example Ltd
                    billing_currency: EUR
                    has_valid_payment_method: true
                    has_valid_billing_information: true
                    can_add_collaborators: true
                    owner_email: owner@example.com
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: createOrganisation
      tags: [organisations]
      summary: Create an organisation
      description: >-
        Creates an organisation, to keep a set of applications, members and invoices apart from your others.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OrganisationRequest'
            example: &organisationRequest
              name: Example Ltd
      responses:
        '201':
          description: The new organisation.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Organisation'
              example:
                uuid: 3dda443a-e069-45b8-8a7c-2859c519e664
                name: Example Ltd
                billing_currency: EUR
                has_valid_payment_method: false
                has_valid_billing_information: false
                can_add_collaborators: true
                owner_email: owner@example.com
        '400':
          description: 'The request was refused: "Could not create organisation"'
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: Could not create organisation
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/OrganisationUuid'

    get:
      operationId: getOrganisation
      tags: [organisations]
      summary: Get an organisation
      description: Returns an organisation, with its owner and whether it is ready to be billed.
      responses:
        '200':
          description: The organisation.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Organisation'
              example: *organisation
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    put:
      operationId: replaceOrganisation
      tags: [organisations]
      summary: Replace an organisation
      description: Sets all of an organisation's editable fields.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OrganisationRequest'
            example: *organisationRequest
      responses:
        '200':
          description: The organisation as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Organisation'
              example: *organisation
        '400':
          description: 'The request was refused: "Could not update organisation"'
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: Could not update organisation
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    patch:
      operationId: updateOrganisation
      tags: [organisations]
      summary: Update an organisation
      description: Changes the fields that you send. Use it to rename an organisation.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Organisation'
            example:
              name: Example Group
      responses:
        '200':
          description: The organisation as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Organisation'
              example:
                uuid: 3dda443a-e069-45b8-8a7c-2859c519e664
                name: Example Group
                billing_currency: EUR
                has_valid_payment_method: true
                has_valid_billing_information: true
                can_add_collaborators: true
                owner_email: owner@example.com
        '400':
          description: 'The request was refused: "Could not patch organisation"'
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: Could not patch organisation
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    delete:
      operationId: deleteOrganisation
      tags: [organisations]
      summary: Delete an organisation
      description: Deletes an organisation. Transfer any applications that you want to keep first.
      responses:
        '204':
          description: The organisation was removed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  avatar:
    parameters:
      - $ref: '#/components/parameters/OrganisationUuid'

    put:
      operationId: uploadOrganisationAvatar
      tags: [organisations]
      summary: Upload an organisation's avatar
      description: Sets the organisation's picture from a file, sent as multipart form data.
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/AvatarUpload'
            example:
              file: avatar.png
      responses:
        '200':
          description: The request succeeded. [†](/api/iam/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    delete:
      operationId: deleteOrganisationAvatar
      tags: [organisations]
      summary: Delete an organisation's avatar
      description: Removes the picture that was uploaded for the organisation.
      responses:
        '204':
          description: The avatar was removed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  invite-collaborators:
    parameters:
      - $ref: '#/components/parameters/OrganisationUuid'

    post:
      operationId: inviteCollaborators
      tags: [organisations]
      summary: Invite collaborators
      description: >-
        Invites people to the organisation by email. Only admins and the owner may do so, and the request
        needs a solved CAPTCHA. Each invitation is pending until it is accepted.
      parameters:
        - name: Captcha
          in: header
          required: true
          description: The response to a CAPTCHA challenge. [†](/api/iam/#unknown-details "Details unknown")
          schema:
            type: string
          example: example-captcha-response
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CollaboratorInvitations'
            example:
              invitations:
                - email: colleague@example.com
                  level: USER
      responses:
        '200':
          description: The request succeeded. [†](/api/iam/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '400':
          description: 'The request was refused: "Could not invite collaborators"'
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: Could not invite collaborators
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized
        '403':
          description: 'The CAPTCHA was not solved: "CAPTCHA failure"'
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: CAPTCHA failure

  transfer-ownership:
    parameters:
      - $ref: '#/components/parameters/OrganisationUuid'

    post:
      operationId: transferOrganisationOwnership
      tags: [organisations]
      summary: Transfer an organisation's ownership
      description: >-
        Makes another member the owner. An organisation has exactly one. Find the member's UUID in the
        list of memberships.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OwnershipTransfer'
            example:
              to_membership: b46127d3-c32d-43d4-85a4-78e88b8f6593
      responses:
        '200':
          description: The request succeeded. [†](/api/iam/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '400':
          description: 'The request was refused: "Could not transfer ownership"'
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: Could not transfer ownership
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    OrganisationUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the organisation.
      schema:
        type: string
        format: uuid
      example: 3dda443a-e069-45b8-8a7c-2859c519e664

  schemas:
    Organisation:
      type: object
      description: A team or company, and the owner of applications.
      properties:
        uuid:
          type: string
          format: uuid
          description: The organisation's identifier.
          readOnly: true
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: Its name.
        support_level:
          description: The level of support that it has. [†](/api/iam/#unknown-details "Details unknown")
          readOnly: true
        billing_currency:
          type: string
          description: The currency of its invoices.
          readOnly: true
        has_valid_payment_method:
          type: boolean
          description: Whether it has a payment method that can be charged.
          readOnly: true
        has_valid_billing_information:
          type: boolean
          description: Whether its billing details are complete.
          readOnly: true
        can_add_collaborators:
          type: boolean
          description: Whether more people can be invited.
          readOnly: true
        owner_email:
          type: string
          format: email
          description: The owner's email address.
          readOnly: true

    AvatarUpload:
      type: object
      description: An image to upload.
      required: [file]
      properties:
        file:
          type: string
          format: binary
          contentMediaType: application/octet-stream
          description: The image file.

    Invitee:
      type: object
      description: A person to invite.
      required: [email]
      properties:
        email:
          type: string
          format: email
          description: The address of their account, or the one with which they will register.
        level:
          type: string
          enum: [ADMIN, USER]
          description: '`ADMIN` reaches every application. `USER` reaches only those to which they are
            added.'

    CollaboratorInvitations:
      type: object
      description: The people to invite.
      required: [invitations]
      properties:
        invitations:
          type: array
          items:
            $ref: '#/components/schemas/Invitee'
          description: One entry for each person.

    OwnershipTransfer:
      type: object
      description: The next owner.
      required: [to_membership]
      properties:
        to_membership:
          type: string
          format: uuid
          description: The membership, not the account, of the new owner.

    OrganisationPage:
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
                $ref: '#/components/schemas/Organisation'

    OrganisationRequest:
      description: An organisation as it is sent whole, with the fields that cannot be left out.
      allOf:
        - $ref: '#/components/schemas/Organisation'
      required: [name]
