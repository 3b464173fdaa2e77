paths:
  collection:
    get:
      operationId: listPaymentMethods
      tags: [payment-methods]
      summary: List payment methods
      description: Returns your organisations' payment methods, with their billing addresses and status.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of payment methods.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaymentMethodPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &paymentMethod
                    uuid: 68ec1eee-a9f1-4774-8e23-1b5bd0d97df0
                    name: Company card
                    billing_email: accounts@example.com
                    billing_address: 1 Example Street
                    billing_postal_code: '10115'
                    billing_city: Berlin
                    billing_state: Berlin
                    billing_country: e909c2d7-067e-4374-b7cf-97fe11d91bd0
                    billing_company: Example Ltd
                    billing_extra: Cost centre 4100
                    billing_is_suspended: false
                    billing_suspended_reason: ''
                    charge_backend: CC_STRIPE
                    can_change_payment_details: true
                    is_sca_activated: true
                    sepa_mandate_url: null
                    stripe_payment_method_status: approved
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/PaymentMethodUuid'

    get:
      operationId: getPaymentMethod
      tags: [payment-methods]
      summary: Get a payment method
      description: >-
        Returns a payment method. `can_change_payment_details` says whether you can set up another card
        or bank account for it.
      responses:
        '200':
          description: The payment method.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaymentMethod'
              example: *paymentMethod
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    put:
      operationId: replacePaymentMethod
      tags: [payment-methods]
      summary: Replace a payment method
      description: >-
        Sets the name and the whole billing address. The card or bank account is changed with a setup
        token instead.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PaymentMethodRequest'
            example:
              name: Company card
              billing_email: accounts@example.com
              billing_address: 1 Example Street
              billing_postal_code: '10115'
              billing_city: Berlin
              billing_state: Berlin
              billing_country: e909c2d7-067e-4374-b7cf-97fe11d91bd0
              billing_company: Example Ltd
              billing_extra: Cost centre 4100
      responses:
        '200':
          description: The payment method as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaymentMethod'
              example: *paymentMethod
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    patch:
      operationId: updatePaymentMethod
      tags: [payment-methods]
      summary: Update a payment method
      description: Changes the billing details that you send, such as the address to which invoices go.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PaymentMethod'
            example:
              billing_email: finance@example.com
      responses:
        '200':
          description: The payment method as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaymentMethod'
              example:
                uuid: 68ec1eee-a9f1-4774-8e23-1b5bd0d97df0
                name: Company card
                billing_email: finance@example.com
                billing_address: 1 Example Street
                billing_postal_code: '10115'
                billing_city: Berlin
                billing_state: Berlin
                billing_country: e909c2d7-067e-4374-b7cf-97fe11d91bd0
                billing_company: Example Ltd
                billing_extra: Cost centre 4100
                billing_is_suspended: false
                billing_suspended_reason: ''
                charge_backend: CC_STRIPE
                can_change_payment_details: true
                is_sca_activated: true
                sepa_mandate_url: null
                stripe_payment_method_status: approved
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  retrieve-setup-token:
    parameters:
      - $ref: '#/components/parameters/PaymentMethodUuid'

    post:
      operationId: retrievePaymentSetupToken
      tags: [payment-methods]
      summary: Retrieve a payment setup token
      description: >-
        Begins setting up a card or a SEPA debit. It needs `can_change_payment_details`. Validate the
        token once the details have been given to Stripe.
      responses:
        '200':
          description: The token.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaymentSetup'
              example:
                payment_setup_token: example-setup-token
        '400':
          description: 'The setup failed: "Can not retrieve token"'
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: Can not retrieve token
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  validate-payment-method-token:
    parameters:
      - $ref: '#/components/parameters/PaymentMethodUuid'

    post:
      operationId: validatePaymentSetupToken
      tags: [payment-methods]
      summary: Validate a payment setup token
      description: >-
        Finishes setting up a card or a SEPA debit, with the token and the identifier from Stripe.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PaymentSetup'
            example:
              payment_setup_token: example-setup-token
              stripe_payment_method_id: pm_example
      responses:
        '200':
          description: The request succeeded. [†](/api/billing/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '400':
          description: 'The setup failed: "Can not retrieve token"'
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: Can not retrieve token
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    PaymentMethodUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the payment method.
      schema:
        type: string
        format: uuid
      example: 68ec1eee-a9f1-4774-8e23-1b5bd0d97df0

  schemas:
    PaymentMethod:
      type: object
      description: A billing address and a means of payment.
      properties:
        uuid:
          type: string
          format: uuid
          description: The payment method's identifier.
          readOnly: true
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: A name by which to recognise it.
        billing_email:
          type: string
          format: email
          maxLength: 254
          description: Where invoices are sent.
        billing_address:
          type: string
          description: The street address.
        billing_postal_code:
          type: string
          description: The postal code.
        billing_city:
          type: string
          description: The city.
        billing_state:
          type: string
          description: The state or province.
        billing_country:
          type: string
          format: uuid
          description: The country, from the list in the Apps API.
        billing_company:
          type: string
          description: The company's name.
        billing_extra:
          type: string
          description: Any further text for the billing address.
        billing_is_suspended:
          type: boolean
          description: Whether billing is suspended.
          readOnly: true
        billing_suspended_reason:
          type: string
          description: Why it is suspended.
          readOnly: true
        charge_backend:
          type: string
          enum: [CC_STRIPE, SEPA_STRIPE, MANUAL_INVOICING, CUSTOM, SPONSORED]
          description: How payment is collected.
          readOnly: true
        can_change_payment_details:
          type: boolean
          description: Whether you can change the card or bank account.
          readOnly: true
        payment_info:
          description: Information about the card or bank account. [†](/api/billing/#unknown-details "Details unknown")
          readOnly: true
        is_sca_activated:
          type: boolean
          description: Whether strong customer authentication is set up.
          readOnly: true
        sepa_mandate_url:
          type: [string, 'null']
          format: uri
          maxLength: 200
          description: Where to read the SEPA mandate, if there is one.
          readOnly: true
        stripe_payment_method_status:
          type: string
          enum: [unknown, review, approved, declined]
          description: Its status at Stripe. [†](/api/billing/#unknown-details "Details unknown")
          readOnly: true

    PaymentSetup:
      type: object
      description: >-
        The values exchanged while setting up a card or a SEPA debit. [†](/api/billing/#unknown-details "Details unknown")
      properties:
        stripe_source_id:
          type: string
          description: The identifier of the source at Stripe.
        payment_setup_token:
          type: string
          description: The token for this setup.
        stripe_payment_method_id:
          type: string
          description: The identifier of the payment method at Stripe.
      additionalProperties: true

    PaymentMethodPage:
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
                $ref: '#/components/schemas/PaymentMethod'

    PaymentMethodRequest:
      description: A payment method as it is sent whole, with the fields that cannot be left out.
      allOf:
        - $ref: '#/components/schemas/PaymentMethod'
      required: [name]
