name: Copy the details of a delivery
app: com.example.app

steps:
  - id: Open
    actions:
      - do: Open the link "exampleapp://delivery"
      - then: '"ご不在の場合は宅配ボックスにお届けします。冷蔵の商品は持ち帰ります。" is displayed'

  - id: Copy
    actions:
      - do: Tap "住所をコピー"
      - then: '"コピーしました" is displayed'
      - do: Tap "番号をコピー"
      - then: '"コピーしました" is displayed'
