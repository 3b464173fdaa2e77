paths:
  collection:
    get:
      operationId: listAddons
      tags: [addons]
      summary: List addons
      description: Returns the public addons, and the private ones that you can reach.
      parameters:
        - name: organisation
          in: query
          description: Only this organisation's addons.
          schema:
            type: string
            format: uuid
        - name: name
          in: query
          description: Only addons with this name.
          schema:
            type: string
        - name: package_name
          in: query
          description: Only the addon with this package name.
          schema:
            type: string
        - name: is_public
          in: query
          description: Only public addons, or only private ones.
          schema:
            type: boolean
        - name: cloud_ready
          in: query
          description: Only addons that are, or are not, ready to run on the platform.
          schema:
            type: boolean
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of addons.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AddonPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &addon
                    uuid: 5ed7c8e7-23fb-4c53-9d30-2312792bdeb0
                    organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
                    name: Example Blog
                    package_name: example-blog
                    is_public: false
                    is_system_addon: false
                    owner_display_name: Example Ltd
                    license: 71877975-2b85-4ac0-9c62-81a8c8d77e7e
                    repository_url: https://git.example.com/example/example-blog
                    project_url: https://example.com/example-blog
                    docs_url: https://example.com/example-blog/docs
                    description: A blog for django CMS.
                    cloud_ready: true
                    enable_custom_release_channels: false
                    latest_version: 05d06aa3-c2a2-45e8-b944-66351a317109
                    default_release_channel: c485d2ed-5cc4-4e64-bccc-ca710c7a0bb7
                    most_stable_release_channel: c485d2ed-5cc4-4e64-bccc-ca710c7a0bb7
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: registerAddon
      tags: [addons]
      summary: Register an addon
      description: >-
        Reserves a package name for a new addon, as `{{cli}} addon register` does. Upload a first version
        next.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddonRequest'
            example: &addonRequest
              organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
              name: Example Blog
              package_name: example-blog
              license: 71877975-2b85-4ac0-9c62-81a8c8d77e7e
              repository_url: https://git.example.com/example/example-blog
              project_url: https://example.com/example-blog
              docs_url: https://example.com/example-blog/docs
              description: A blog for django CMS.
              enable_custom_release_channels: false
      responses:
        '201':
          description: The new addon.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Addon'
              example:
                uuid: 5ed7c8e7-23fb-4c53-9d30-2312792bdeb0
                organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
                name: Example Blog
                package_name: example-blog
                is_public: false
                is_system_addon: false
                owner_display_name: Example Ltd
                license: 71877975-2b85-4ac0-9c62-81a8c8d77e7e
                repository_url: https://git.example.com/example/example-blog
                project_url: https://example.com/example-blog
                docs_url: https://example.com/example-blog/docs
                description: A blog for django CMS.
                cloud_ready: true
                enable_custom_release_channels: false
                latest_version: null
                default_release_channel: c485d2ed-5cc4-4e64-bccc-ca710c7a0bb7
                most_stable_release_channel: c485d2ed-5cc4-4e64-bccc-ca710c7a0bb7
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/AddonUuid'

    get:
      operationId: getAddon
      tags: [addons]
      summary: Get an addon
      description: Returns an addon with its links, its latest version and its release channels.
      responses:
        '200':
          description: The addon.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Addon'
              example: *addon
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    put:
      operationId: replaceAddon
      tags: [addons]
      summary: Replace an addon
      description: >-
        Sets all of an addon's descriptive fields. Its code changes only when you upload a version.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddonRequest'
            example: *addonRequest
      responses:
        '200':
          description: The addon as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Addon'
              example: *addon
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    patch:
      operationId: updateAddon
      tags: [addons]
      summary: Update an addon
      description: Changes the fields that you send, such as the description or a link.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Addon'
            example:
              description: A blog with tags and feeds for django CMS.
      responses:
        '200':
          description: The addon as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Addon'
              example:
                uuid: 5ed7c8e7-23fb-4c53-9d30-2312792bdeb0
                organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
                name: Example Blog
                package_name: example-blog
                is_public: false
                is_system_addon: false
                owner_display_name: Example Ltd
                license: 71877975-2b85-4ac0-9c62-81a8c8d77e7e
                repository_url: https://git.example.com/example/example-blog
                project_url: https://example.com/example-blog
                docs_url: https://example.com/example-blog/docs
                description: A blog with tags and feeds for django CMS.
                cloud_ready: true
                enable_custom_release_channels: false
                latest_version: 05d06aa3-c2a2-45e8-b944-66351a317109
                default_release_channel: c485d2ed-5cc4-4e64-bccc-ca710c7a0bb7
                most_stable_release_channel: c485d2ed-5cc4-4e64-bccc-ca710c7a0bb7
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  includes:
    parameters:
      - $ref: '#/components/parameters/AddonUuid'

    get:
      operationId: downloadAddonIncludedFiles
      tags: [addons]
      summary: Download an addon's included files
      description: Returns the files that the addon includes, as a ZIP archive rather than JSON.
      responses:
        '200':
          description: The archive.
          content:
            application/zip:
              schema:
                type: string
                format: binary
                contentMediaType: application/zip
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  publish:
    parameters:
      - $ref: '#/components/parameters/AddonUuid'

    post:
      operationId: publishAddon
      tags: [addons]
      summary: Publish an addon
      description: Makes an addon public, so that anybody can install it.
      responses:
        '200':
          description: The request succeeded. [†](/api/legacy/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  transfer:
    parameters:
      - $ref: '#/components/parameters/AddonUuid'

    post:
      operationId: transferAddon
      tags: [addons]
      summary: Transfer an addon
      description: Hands an addon over to another organisation.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddonTransfer'
            example:
              organisation: a64d50d0-6130-474a-9d89-4773a4533b68
      responses:
        '200':
          description: The request succeeded. [†](/api/legacy/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  upload:
    parameters:
      - $ref: '#/components/parameters/AddonUuid'

    post:
      operationId: uploadAddonVersion
      tags: [addons]
      summary: Upload an addon version
      description: >-
        Adds a version of the addon, as `{{cli}} addon upload` does. It lands in the Alpha channel.
      requestBody:
        description: >-
          A file upload. [†](/api/legacy/#unknown-details "Details unknown")
        content:
          multipart/form-data:
            schema:
              $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedObject
            example: {}
      responses:
        '200':
          description: The request succeeded. [†](/api/legacy/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    AddonUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the addon.
      schema:
        type: string
        format: uuid
      example: 5ed7c8e7-23fb-4c53-9d30-2312792bdeb0

  schemas:
    Addon:
      type: object
      description: A package that Aldryn applications can install.
      properties:
        uuid:
          type: string
          format: uuid
          description: The addon's identifier.
          readOnly: true
        organisation:
          type: string
          format: uuid
          description: The organisation that owns it.
        name:
          type: string
          maxLength: 100
          description: Its name.
        package_name:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
          minLength: 1
          maxLength: 100
          description: >-
            The name of its Python package, which must be unique. Write it with hyphens rather than underscores.
        is_public:
          type: boolean
          description: Whether anybody can install it.
          readOnly: true
        is_system_addon:
          type: boolean
          description: Whether it is a system addon.
          readOnly: true
        owner_display_name:
          type: string
          description: The name shown as its owner.
          readOnly: true
        license:
          description: Its licence. [†](/api/legacy/#unknown-details "Details unknown")
        repository_url:
          type: string
          format: uri
          maxLength: 200
          description: Where its source is.
        project_url:
          type: string
          format: uri
          maxLength: 200
          description: Its home page.
        pypi_url:
          type: string
          format: uri
          maxLength: 200
          description: Its page on PyPI.
        docs_url:
          type: string
          format: uri
          maxLength: 200
          description: Its documentation.
        description:
          type: string
          description: What it does.
        cloud_ready:
          type: boolean
          description: Whether it is ready to run on the platform.
          readOnly: true
        enable_custom_release_channels:
          type: boolean
          description: Whether it can have release channels of its own.
        latest_version:
          description: Its newest version. [†](/api/legacy/#unknown-details "Details unknown")
          readOnly: true
        default_release_channel:
          description: The channel from which it is installed by default. [†](/api/legacy/#unknown-details "Details unknown")
          readOnly: true
        most_stable_release_channel:
          description: Its most stable channel. [†](/api/legacy/#unknown-details "Details unknown")
          readOnly: true

    AddonTransfer:
      type: object
      description: The new owner of an addon.
      required: [organisation]
      properties:
        organisation:
          type: string
          format: uuid
          description: The organisation to move it to.

    AddonPage:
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
                $ref: '#/components/schemas/Addon'

    AddonRequest:
      description: An addon as it is sent whole, with the fields that cannot be left out.
      allOf:
        - $ref: '#/components/schemas/Addon'
      required: [name, package_name]
