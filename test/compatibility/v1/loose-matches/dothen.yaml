lang: en
