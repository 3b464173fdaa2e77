paths:
  collection:
    get:
      operationId: listMemberships
      tags: [organisation-memberships]
      summary: List memberships
      description: >-
        Returns the members of your organisations. Other operations take a membership's UUID to add a
        collaborator or to transfer ownership.
      parameters:
        - name: uuid
          in: query
          description: Only the membership with this UUID.
          schema:
            type: string
            format: uuid
        - name: organisation
          in: query
          description: Only this organisation's members.
          schema:
            type: string
            format: uuid
        - name: account
          in: query
          description: Only this account's memberships.
          schema:
            type: string
            format: uuid
        - name: email
          in: query
          description: Only members with this email address.
          schema:
            type: string
        - name: name
          in: query
          description: Only members with this name.
          schema:
            type: string
        - name: include_account
          in: query
          description: Whether to include the details of each account.
          schema:
            type: boolean
        - name: include_organisation
          in: query
          description: Whether to include the details of each organisation.
          schema:
            type: boolean
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of memberships.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MembershipPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &membership
                    uuid: b46127d3-c32d-43d4-85a4-78e88b8f6593
                    organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
                    account: ee11cbb1-9052-440b-87aa-c0ca060c23ee
                    is_admin: false
                    is_owner: false
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/MembershipUuid'

    get:
      operationId: getMembership
      tags: [organisation-memberships]
      summary: Get a membership
      description: Returns whether a member is an admin or the owner.
      responses:
        '200':
          description: The membership.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Membership'
              example: *membership
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    put:
      operationId: replaceMembership
      tags: [organisation-memberships]
      summary: Replace a membership
      description: >-
        Sets `is_admin`, which is a membership's only editable field. Only admins and the owner may do
        so.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MembershipRequest'
            example:
              is_admin: false
      responses:
        '200':
          description: The membership as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Membership'
              example: *membership
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    patch:
      operationId: updateMembership
      tags: [organisation-memberships]
      summary: Update a membership
      description: Makes a member an admin, or a regular member again. Only admins and the owner may do
        so.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Membership'
            example:
              is_admin: true
      responses:
        '200':
          description: The membership as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Membership'
              example:
                uuid: b46127d3-c32d-43d4-85a4-78e88b8f6593
                organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
                account: ee11cbb1-9052-440b-87aa-c0ca060c23ee
                is_admin: true
                is_owner: false
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    delete:
      operationId: removeMember
      tags: [organisation-memberships]
      summary: Remove a member
      description: Takes an account out of the organisation. Admins cannot remove themselves.
      responses:
        '204':
          description: The membership was removed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    MembershipUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the membership.
      schema:
        type: string
        format: uuid
      example: b46127d3-c32d-43d4-85a4-78e88b8f6593

  schemas:
    Membership:
      type: object
      description: One account's place in one organisation.
      properties:
        uuid:
          type: string
          format: uuid
          description: The membership's identifier.
          readOnly: true
        organisation:
          description: The organisation. See `include_organisation`. [†](/api/iam/#unknown-details "Details unknown")
          readOnly: true
        account:
          description: The account. See `include_account`. [†](/api/iam/#unknown-details "Details unknown")
          readOnly: true
        is_admin:
          type: boolean
          description: Whether the member is an admin, who reaches every application and can invite others.
        is_owner:
          type: boolean
          description: Whether the member owns the organisation.
          readOnly: true

    MembershipPage:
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
                $ref: '#/components/schemas/Membership'

    MembershipRequest:
      description: A membership as it is sent whole, with the fields that cannot be left out.
      allOf:
        - $ref: '#/components/schemas/Membership'
      required: [is_admin]
