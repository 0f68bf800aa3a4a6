<Animation Loops="forever">
  <Frame Color="#fff6d6" Time="120"/>
  <Frame Color="#ffe08a" Time="120"/>
  <Frame Color="#ffb862" Time="120"/>
  <Frame Color="#ff8a62" Time="120"/>
  <Frame Color="#f8607e" Time="120"/>
  <Frame Color="#d84c9e" Time="120"/>
  <Frame Color="#a846bc" Time="120"/>
  <Frame Color="#7a48cc" Time="120"/>
  <Frame Color="#5a4cc8" Time="120"/>
  <Frame Color="#4a52bc" Time="120"/>
  <Frame Color="#4562c8" Time="120"/>
  <Frame Color="#4488e0" Time="120"/>
  <Frame Color="#4cb8ee" Time="120"/>
  <Frame Color="#8ae4f2" Time="120"/>
</Animation>
