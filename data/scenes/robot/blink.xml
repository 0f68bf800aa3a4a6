<Animation Loops="forever">
  <Frame Color="#6cf5e4" Time="2850"/>
  <Frame Color="#27506a" Time="150"/>
</Animation>
