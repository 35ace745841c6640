lang: en
masks:
  - element: banner
