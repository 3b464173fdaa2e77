paths:
  collection:
    get:
      operationId: listDomains
      tags: [domains]
      summary: List domains
      description: Returns platform and custom domains, with the state of their DNS and certificates.
      parameters:
        - name: environment
          in: query
          description: Only this environment's domains.
          schema:
            type: string
            format: uuid
        - name: application
          in: query
          description: Only this application's domains.
          schema:
            type: string
            format: uuid
        - name: organisation
          in: query
          description: Only domains in this organisation.
          schema:
            type: string
            format: uuid
        - name: name
          in: query
          description: Only the domain with this host name.
          schema:
            type: string
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of domains.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DomainPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &domain
                    uuid: ad5f82e8-79a9-45d6-b5b4-42eb37e50551
                    name: www.example.com
                    environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
                    last_check_timestamp: '2025-03-04T08:00:00Z'
                    is_tls_enabled: true
                    is_redirect_to_primary: false
                    is_primary: false
                    is_editable: true
                    'is_managed_by_{{productSlug}}': false
                    is_wildcard: false
                    is_monitored: true
                    setup_instructions_html: '<p>Point a CNAME record at <code>{{hosts.environmentExample}}</code>.</p>'
                    additional_actions:
                      - key: recheck
                        label: Check again
                        url: '{{api.apps}}/domains/ad5f82e8-79a9-45d6-b5b4-42eb37e50551/action/recheck/'
                    domain_config:
                      certificate_expiration_date: '2025-05-30T08:00:00Z'
                    state: PROVISIONED
                    state_message: ''
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: addDomain
      tags: [domains]
      summary: Add a domain
      description: >-
        Adds a host name to an environment. Create the DNS records given in `setup_instructions_html`,
        then deploy. DNS is checked every {{limits.dnsCheckInterval}} until it is right, and a certificate
        is then issued.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DomainCreation'
            example:
              name: www.example.com
              environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
      responses:
        '201':
          description: The new domain.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Domain'
              example:
                uuid: ad5f82e8-79a9-45d6-b5b4-42eb37e50551
                name: www.example.com
                environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
                last_check_timestamp: null
                is_tls_enabled: false
                is_redirect_to_primary: false
                is_primary: false
                is_editable: true
                'is_managed_by_{{productSlug}}': false
                is_wildcard: false
                is_monitored: true
                setup_instructions_html: '<p>Point a CNAME record at <code>{{hosts.environmentExample}}</code>.</p>'
                additional_actions:
                  - key: recheck
                    label: Check again
                    url: '{{api.apps}}/domains/ad5f82e8-79a9-45d6-b5b4-42eb37e50551/action/recheck/'
                domain_config:
                  certificate_expiration_date: null
                state: WAITING_FOR_PROVISIONING
                state_message: ''
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/DomainUuid'

    get:
      operationId: getDomain
      tags: [domains]
      summary: Get a domain
      description: Returns a domain with its setup instructions and the result of its latest DNS check.
      responses:
        '200':
          description: The domain.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Domain'
              example: *domain
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    put:
      operationId: replaceDomain
      tags: [domains]
      summary: Replace a domain
      description: >-
        Sets all of a domain's editable fields. Some backends allow no changes, so look at `is_editable`
        first.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DomainRequest'
            example:
              name: www.example.com
              environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
      responses:
        '200':
          description: The domain as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Domain'
              example: *domain
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized
        '403':
          description: The domain's backend does not permit updates.
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: The domain's backend does not permit updates.

    patch:
      operationId: updateDomain
      tags: [domains]
      summary: Update a domain
      description: Changes the fields that you send, if the domain's backend allows it.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Domain'
            example:
              name: shop.example.com
      responses:
        '200':
          description: The domain as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Domain'
              example:
                uuid: ad5f82e8-79a9-45d6-b5b4-42eb37e50551
                name: shop.example.com
                environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
                last_check_timestamp: '2025-03-04T08:00:00Z'
                is_tls_enabled: true
                is_redirect_to_primary: false
                is_primary: false
                is_editable: true
                'is_managed_by_{{productSlug}}': false
                is_wildcard: false
                is_monitored: true
                setup_instructions_html: '<p>Point a CNAME record at <code>{{hosts.environmentExample}}</code>.</p>'
                additional_actions:
                  - key: recheck
                    label: Check again
                    url: '{{api.apps}}/domains/ad5f82e8-79a9-45d6-b5b4-42eb37e50551/action/recheck/'
                domain_config:
                  certificate_expiration_date: '2025-05-30T08:00:00Z'
                state: PROVISIONED
                state_message: ''
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized
        '403':
          description: The domain's backend does not permit updates.
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: The domain's backend does not permit updates.

    delete:
      operationId: deleteDomain
      tags: [domains]
      summary: Delete a domain
      description: Removes a host name from its environment. Its DNS records are yours to remove.
      responses:
        '204':
          description: The domain was removed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  action:
    parameters:
      - $ref: '#/components/parameters/DomainUuid'
      - name: domain_action
        in: path
        required: true
        description: The `key` of the action.
        schema:
          type: string
        example: recheck

    post:
      operationId: runDomainAction
      tags: [domains]
      summary: Run a domain action
      description: >-
        Runs one of the actions in the domain's `additional_actions`. Which there are depends on its backend.
      responses:
        '200':
          description: The action succeeded.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DomainActionResult'
              example:
                data: {}
        '400':
          description: The action failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DomainActionError'
              example:
                error: The action could not be completed.
                data: {}
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  make-primary:
    parameters:
      - $ref: '#/components/parameters/DomainUuid'

    post:
      operationId: makeDomainPrimary
      tags: [domains]
      summary: Make a domain primary
      description: >-
        Makes this the environment's main host name, which the application receives as `DOMAIN` at the
        next deployment.
      responses:
        '204':
          description: The domain is now primary.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized
        '403':
          description: Wildcard domains cannot be primary.
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: Wildcard domains cannot be primary.

  toggle-redirect:
    parameters:
      - $ref: '#/components/parameters/DomainUuid'

    post:
      operationId: toggleDomainRedirect
      tags: [domains]
      summary: Toggle a domain's redirect
      description: >-
        Switches `is_redirect_to_primary`, which moves the domain between `DOMAIN_ALIASES` and `DOMAIN_REDIRECTS`.
        The application itself must perform the redirect.
      responses:
        '200':
          description: The request succeeded. [†](/api/apps/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  transfer:
    parameters:
      - $ref: '#/components/parameters/DomainUuid'

    post:
      operationId: transferDomain
      tags: [domains]
      summary: Transfer a domain
      description: Moves a domain to another environment, for instance from `test` to `live`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DomainTransfer'
            example:
              target_environment: d0dbe915-091d-400b-98ee-7f27f0791303
      responses:
        '200':
          description: The request succeeded. [†](/api/apps/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    DomainUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the domain.
      schema:
        type: string
        format: uuid
      example: ad5f82e8-79a9-45d6-b5b4-42eb37e50551

  schemas:
    DomainAction:
      type: object
      description: An extra action that a domain's backend offers.
      properties:
        key:
          type: string
          description: What to pass as `domain_action`.
        label:
          type: string
          description: What to call the action.
        url:
          type: string
          format: uri
          maxLength: 200
          description: Where to send the request.
        config:
          description: The action's configuration. [†](/api/apps/#unknown-details "Details unknown")

    DomainConfig:
      type: object
      description: How a domain is served, and its certificate.
      properties:
        backend_type:
          description: The backend that serves the domain. [†](/api/apps/#unknown-details "Details unknown")
        proxy_endpoint:
          type: string
          description: The endpoint of the proxy.
        key:
          type: string
          description: The private key of your own certificate.
          writeOnly: true
        certificate:
          type: string
          description: Your own certificate.
        certificate_chain:
          type: string
          description: The certificate's chain.
        certificate_expiration_date:
          type: [string, 'null']
          format: date-time
          description: When the certificate expires.
          readOnly: true

    Domain:
      type: object
      description: A host name that leads to an environment.
      properties:
        uuid:
          type: string
          format: uuid
          description: The domain's identifier.
          readOnly: true
        name:
          type: string
          minLength: 1
          maxLength: 255
          description: The host name.
        environment:
          type: string
          format: uuid
          description: The environment that it leads to.
        last_check_status:
          description: The outcome of the latest DNS check. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        last_check_timestamp:
          type: [string, 'null']
          format: date-time
          description: When DNS was last checked.
          readOnly: true
        last_check_details:
          description: What the latest check found. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        is_tls_enabled:
          type: boolean
          description: Whether it is served over HTTPS.
          readOnly: true
        is_redirect_to_primary:
          type: boolean
          description: Whether it is listed in `DOMAIN_REDIRECTS`, for the application to redirect.
          readOnly: true
        is_primary:
          type: boolean
          description: Whether it is the environment's primary domain, given as `DOMAIN`.
          readOnly: true
        is_editable:
          type: boolean
          description: Whether it can be changed.
          readOnly: true
        'is_managed_by_{{productSlug}}':
          type: boolean
          description: 'Whether {{product}} manages the domain.'
          readOnly: true
        is_wildcard:
          type: boolean
          description: Whether it is a wildcard. A wildcard cannot be primary.
          readOnly: true
        is_monitored:
          type: boolean
          description: Whether it is monitored.
          readOnly: true
        setup_instructions_html:
          type: string
          description: The DNS records to create, as HTML.
          readOnly: true
        additional_actions:
          type: array
          items:
            $ref: '#/components/schemas/DomainAction'
          description: The extra actions that its backend offers.
          readOnly: true
        domain_config:
          $ref: '#/components/schemas/DomainConfig'
          description: Its backend and certificate.
        state:
          type: string
          enum:
            - UNKNOWN
            - WAITING_FOR_PROVISIONING
            - PROVISIONING
            - PROVISIONED
            - WAITING_FOR_DEPROVISIONING
            - DEPROVISIONING
          description: How far provisioning has got. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        state_message:
          type: string
          maxLength: 512
          description: More about the state.
          readOnly: true

    DomainCreation:
      type: object
      description: A new domain.
      required: [name, environment]
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 255
          description: The host name.
        environment:
          type: string
          format: uuid
          description: The environment that it will lead to.

    DomainTransfer:
      type: object
      description: Where to move a domain.
      required: [target_environment]
      properties:
        target_environment:
          type: string
          format: uuid
          description: The environment that it will lead to.

    DomainActionResult:
      type: object
      description: The outcome of a domain action.
      properties:
        data:
          description: What the action returned. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true

    DomainActionError:
      type: object
      description: Why a domain action failed.
      properties:
        error:
          type: string
          maxLength: 100
          description: What went wrong.
          readOnly: true
        data:
          description: What the action returned. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true

    DomainPage:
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
                $ref: '#/components/schemas/Domain'

    DomainRequest:
      description: A domain as it is sent whole, with the fields that cannot be left out.
      allOf:
        - $ref: '#/components/schemas/Domain'
      required: [name, environment]
