title: Billing API
introduction: |
  Plans, prices, subscriptions and payment methods. Each application subscribes to a plan from a plan
  group, and can add billable services by quantity. Its organisation has a plan of its own. Prices
  are monthly, and those in the examples are made up.

  Invoices and charges are in the Apps API. The lists here may have filters that this reference lacks.

  ## Unknown details

  A dagger (†) marks a place where a format, a unit, a set of values or the fields of a body are not
  documented. An example of `{}` stands for such a body.

groups:
  - title: Plans for applications
    resources:
      - application-plan-groups
      - application-plans
      - application-plan-prices
      - application-subscriptions
      - application-service-subscriptions
  - title: Billable services
    resources:
      - application-billable-service-plans
      - application-billable-service-plan-prices
      - application-billable-service-subscriptions
  - title: Plans for organisations
    resources:
      - organisation-plans
      - organisation-subscriptions
  - title: Features
    resources:
      - package-groups
      - packages
  - title: Payment
    resources:
      - payment-methods
