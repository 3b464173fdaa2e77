paths:
  collection:
    get:
      operationId: listAddonCollaborators
      tags: [addon-collaborators]
      summary: List addon collaborators
      description: Returns who has been given access to addons, and whether they can write.
      parameters:
        - name: addon
          in: query
          description: Only this addon's collaborators.
          schema:
            type: string
            format: uuid
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of addon collaborators.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AddonCollaboratorPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &addonCollaborator
                    uuid: 4e7d40f2-3ce8-4ac9-9cff-a49f1df4cccb
                    addon: 5ed7c8e7-23fb-4c53-9d30-2312792bdeb0
                    user: ee11cbb1-9052-440b-87aa-c0ca060c23ee
                    organisation_membership: b46127d3-c32d-43d4-85a4-78e88b8f6593
                    can_write: false
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: addAddonCollaborator
      tags: [addon-collaborators]
      summary: Add an addon collaborator
      description: Gives a member of the organisation access to an addon.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddonCollaboratorRequest'
            example: &addonCollaboratorRequest
              addon: 5ed7c8e7-23fb-4c53-9d30-2312792bdeb0
              organisation_membership: b46127d3-c32d-43d4-85a4-78e88b8f6593
              can_write: false
      responses:
        '201':
          description: The new addon collaborator.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AddonCollaborator'
              example: *addonCollaborator
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/AddonCollaboratorUuid'

    get:
      operationId: getAddonCollaborator
      tags: [addon-collaborators]
      summary: Get an addon collaborator
      description: Returns one member's access to an addon.
      responses:
        '200':
          description: The addon collaborator.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AddonCollaborator'
              example: *addonCollaborator
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    put:
      operationId: replaceAddonCollaborator
      tags: [addon-collaborators]
      summary: Replace an addon collaborator
      description: Sets a collaborator's addon, membership and write access together.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddonCollaboratorRequest'
            example: *addonCollaboratorRequest
      responses:
        '200':
          description: The addon collaborator as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AddonCollaborator'
              example: *addonCollaborator
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    patch:
      operationId: updateAddonCollaborator
      tags: [addon-collaborators]
      summary: Update an addon collaborator
      description: Changes the fields that you send, usually to grant or withdraw write access.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddonCollaborator'
            example:
              can_write: true
      responses:
        '200':
          description: The addon collaborator as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AddonCollaborator'
              example:
                uuid: 4e7d40f2-3ce8-4ac9-9cff-a49f1df4cccb
                addon: 5ed7c8e7-23fb-4c53-9d30-2312792bdeb0
                user: ee11cbb1-9052-440b-87aa-c0ca060c23ee
                organisation_membership: b46127d3-c32d-43d4-85a4-78e88b8f6593
                can_write: true
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    delete:
      operationId: removeAddonCollaborator
      tags: [addon-collaborators]
      summary: Remove an addon collaborator
      description: Takes away a member's access to the addon. They stay in the organisation.
      responses:
        '204':
          description: The addon collaborator was removed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    AddonCollaboratorUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the addon collaborator.
      schema:
        type: string
        format: uuid
      example: 4e7d40f2-3ce8-4ac9-9cff-a49f1df4cccb

  schemas:
    AddonCollaborator:
      type: object
      description: One member's access to one addon.
      properties:
        uuid:
          type: string
          format: uuid
          description: The addon collaborator's identifier.
          readOnly: true
        addon:
          type: string
          format: uuid
          description: The addon.
        user:
          description: The member's account. [†](/api/legacy/#unknown-details "Details unknown")
          readOnly: true
        organisation_membership:
          type: string
          format: uuid
          description: The organisation membership, from the IAM API.
        can_write:
          type: boolean
          description: Whether they can change the addon as well as install it.

    AddonCollaboratorPage:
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
                $ref: '#/components/schemas/AddonCollaborator'

    AddonCollaboratorRequest:
      description: An addon collaborator as it is sent whole, with the fields that cannot be left out.
      allOf:
        - $ref: '#/components/schemas/AddonCollaborator'
      required: [addon, organisation_membership]
