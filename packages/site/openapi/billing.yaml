openapi: 3.1.0
info:
  title: '{{product}} Billing API'
  version: v3
  description: |-
    Read plans and prices, subscribe applications to them, and manage payment methods.

    # Unknown details

    A dagger (†) marks a place where a format, a unit, a set of values or the fields of a body are not
    documented. An example of `{}` stands for such a body.
  termsOfService: '{{urls.terms}}'
  contact:
    name: '{{product}} support'
    email: '{{support.email}}'

servers:
  - url: '{{api.billing}}'

security:
  - Token: []

tags:
  - name: application-plan-groups
    x-displayName: Plan groups
    description: >-
      A plan group is a family of application plans, offered in certain regions. You choose one when you
      create an application.
  - name: application-plans
    x-displayName: Application plans
    description: A plan sets the RAM, instances and services that an application can subscribe to.
  - name: application-plan-prices
    x-displayName: Application plan prices
    description: What each application plan costs in each region.
  - name: application-subscriptions
    x-displayName: Application subscriptions
    description: >-
      A subscription ties an application to a plan, with chosen amounts of RAM, instances, storage and
      transfer.
  - name: application-service-subscriptions
    x-displayName: Service subscriptions
    description: Services that are billed monthly to an application. They can only be read.
  - name: application-billable-service-plans
    x-displayName: Billable service plans
    description: >-
      Extras that an application buys by quantity, such as domains, workers, storage or transfer.
  - name: application-billable-service-plan-prices
    x-displayName: Billable service prices
    description: >-
      What billable services cost in particular regions. Where there is no regional price, the plan's
      own applies.
  - name: application-billable-service-subscriptions
    x-displayName: Billable service subscriptions
    description: The quantities of billable services that an application has ordered.
  - name: organisation-plans
    x-displayName: Organisation plans
    description: An organisation has a plan of its own, apart from those of its applications.
  - name: organisation-subscriptions
    x-displayName: Organisation subscriptions
    description: Which plan an organisation is on, and since when.
  - name: package-groups
    x-displayName: Package groups
    description: A package group is a set of features, sorted into categories, that is sold in tiers.
  - name: packages
    x-displayName: Packages
    description: A package is one tier of a package group, with the options that it includes.
  - name: payment-methods
    x-displayName: Payment methods
    description: A payment method holds an organisation's billing address and the means by which it pays.

paths:
  /application-plan-groups/:
    $ref: ./billing/application-plan-groups.yaml#/paths/collection
  /application-plan-groups/{uuid}/:
    $ref: ./billing/application-plan-groups.yaml#/paths/item
  /application-plans/:
    $ref: ./billing/application-plans.yaml#/paths/collection
  /application-plans/{uuid}/:
    $ref: ./billing/application-plans.yaml#/paths/item
  /application-plan-prices/:
    $ref: ./billing/application-plan-prices.yaml#/paths/collection
  /application-plan-prices/{uuid}/:
    $ref: ./billing/application-plan-prices.yaml#/paths/item
  /application-subscriptions/:
    $ref: ./billing/application-subscriptions.yaml#/paths/collection
  /application-subscriptions/{uuid}/:
    $ref: ./billing/application-subscriptions.yaml#/paths/item
  /application-service-subscriptions/:
    $ref: ./billing/application-service-subscriptions.yaml#/paths/collection
  /application-service-subscriptions/{uuid}/:
    $ref: ./billing/application-service-subscriptions.yaml#/paths/item
  /application-billable-service-plans/:
    $ref: ./billing/application-billable-service-plans.yaml#/paths/collection
  /application-billable-service-plans/{uuid}/:
    $ref: ./billing/application-billable-service-plans.yaml#/paths/item
  /application-billable-service-plan-prices/:
    $ref: ./billing/application-billable-service-plan-prices.yaml#/paths/collection
  /application-billable-service-plan-prices/{uuid}/:
    $ref: ./billing/application-billable-service-plan-prices.yaml#/paths/item
  /application-billable-service-subscriptions/:
    $ref: ./billing/application-billable-service-subscriptions.yaml#/paths/collection
  /application-billable-service-subscriptions/{uuid}/:
    $ref: ./billing/application-billable-service-subscriptions.yaml#/paths/item
  /organisation-plans/:
    $ref: ./billing/organisation-plans.yaml#/paths/collection
  /organisation-plans/{uuid}/:
    $ref: ./billing/organisation-plans.yaml#/paths/item
  /organisation-subscriptions/:
    $ref: ./billing/organisation-subscriptions.yaml#/paths/collection
  /organisation-subscriptions/{uuid}/:
    $ref: ./billing/organisation-subscriptions.yaml#/paths/item
  /package-groups/:
    $ref: ./billing/package-groups.yaml#/paths/collection
  /package-groups/{uuid}/:
    $ref: ./billing/package-groups.yaml#/paths/item
  /packages/:
    $ref: ./billing/packages.yaml#/paths/collection
  /packages/{uuid}/:
    $ref: ./billing/packages.yaml#/paths/item
  /payment-methods/:
    $ref: ./billing/payment-methods.yaml#/paths/collection
  /payment-methods/{uuid}/:
    $ref: ./billing/payment-methods.yaml#/paths/item
  /payment-methods/{uuid}/retrieve-setup-token/:
    $ref: ./billing/payment-methods.yaml#/paths/retrieve-setup-token
  /payment-methods/{uuid}/validate-payment-method-token/:
    $ref: ./billing/payment-methods.yaml#/paths/validate-payment-method-token

components:
  securitySchemes:
    Token:
      $ref: ./shared/security.yaml#/components/securitySchemes/Token
