paths:
  collection:
    get:
      operationId: listSshKeys
      tags: [ssh-public-keys]
      summary: List SSH keys
      description: Returns your public keys. `last_used` shows which are no longer needed.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of SSH public keys.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SshPublicKeyPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &sshPublicKey
                    uuid: df472b2c-64fa-45c1-ab73-413f81d335ec
                    user: ee11cbb1-9052-440b-87aa-c0ca060c23ee
                    title: Work laptop
                    fingerprint: SHA256:ZXhhbXBsZS1maW5nZXJwcmludC1ub3QtYS1rZXkhISE
                    public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExampleKeyOnly developer@example.com
                    date_added: '2025-01-14T09:40:00Z'
                    last_used: '2025-03-04T09:12:20Z'
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: addSshKey
      tags: [ssh-public-keys]
      summary: Add an SSH key
      description: >-
        Adds a public key to your account. Never send the private half. Test it with `ssh -T git@{{hosts.git}}`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SshPublicKeyRequest'
            example: &sshPublicKeyRequest
              title: Work laptop
              public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExampleKeyOnly developer@example.com
      responses:
        '201':
          description: The new SSH key.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SshPublicKey'
              example:
                uuid: df472b2c-64fa-45c1-ab73-413f81d335ec
                user: ee11cbb1-9052-440b-87aa-c0ca060c23ee
                title: Work laptop
                fingerprint: SHA256:ZXhhbXBsZS1maW5nZXJwcmludC1ub3QtYS1rZXkhISE
                public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExampleKeyOnly developer@example.com
                date_added: '2025-01-14T09:40:00Z'
                last_used: null
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/SshKeyUuid'

    get:
      operationId: getSshKey
      tags: [ssh-public-keys]
      summary: Get an SSH key
      description: Returns a key with its fingerprint, to compare with the one on your computer.
      responses:
        '200':
          description: The SSH key.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SshPublicKey'
              example: *sshPublicKey
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    put:
      operationId: replaceSshKey
      tags: [ssh-public-keys]
      summary: Replace an SSH key
      description: Sets a key's title and contents together.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SshPublicKeyRequest'
            example: *sshPublicKeyRequest
      responses:
        '200':
          description: The SSH key as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SshPublicKey'
              example: *sshPublicKey
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    patch:
      operationId: updateSshKey
      tags: [ssh-public-keys]
      summary: Update an SSH key
      description: Changes the fields that you send, usually the title.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SshPublicKey'
            example:
              title: Old work laptop
      responses:
        '200':
          description: The SSH key as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SshPublicKey'
              example:
                uuid: df472b2c-64fa-45c1-ab73-413f81d335ec
                user: ee11cbb1-9052-440b-87aa-c0ca060c23ee
                title: Old work laptop
                fingerprint: SHA256:ZXhhbXBsZS1maW5nZXJwcmludC1ub3QtYS1rZXkhISE
                public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExampleKeyOnly developer@example.com
                date_added: '2025-01-14T09:40:00Z'
                last_used: '2025-03-04T09:12:20Z'
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    delete:
      operationId: deleteSshKey
      tags: [ssh-public-keys]
      summary: Delete an SSH key
      description: Removes a key, so that it no longer gives access to Git or to shells.
      responses:
        '204':
          description: The SSH key was removed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    SshKeyUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the SSH key.
      schema:
        type: string
        format: uuid
      example: df472b2c-64fa-45c1-ab73-413f81d335ec

  schemas:
    SshPublicKey:
      type: object
      description: The public half of an SSH key.
      properties:
        uuid:
          type: string
          format: uuid
          description: The SSH key's identifier.
          readOnly: true
        user:
          description: The account that it belongs to. [†](/api/iam/#unknown-details "Details unknown")
          readOnly: true
        title:
          type: string
          maxLength: 255
          description: A name by which to recognise it.
        fingerprint:
          type: string
          description: The key's fingerprint.
          readOnly: true
        public_key:
          type: string
          minLength: 1
          description: 'The contents of the `.pub` file: an ED25519, ECDSA or RSA key.'
        date_added:
          type: string
          format: date-time
          description: When it was added.
          readOnly: true
        last_used:
          type: [string, 'null']
          format: date-time
          description: When it was last used.
          readOnly: true

    SshPublicKeyPage:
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
                $ref: '#/components/schemas/SshPublicKey'

    SshPublicKeyRequest:
      description: An SSH key as it is sent whole, with the fields that cannot be left out.
      allOf:
        - $ref: '#/components/schemas/SshPublicKey'
      required: [public_key]
