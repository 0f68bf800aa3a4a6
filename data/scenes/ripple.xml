<Scene Version="1" Background="#14162b">
  <!-- Three regions filled with blocks. All play one animation, 120 ms later for each cell from the middle. -->
  <Camera Window="-36,36,20.5,-22"/>
  <Isometric Up="z" ShadeX="0.75" ShadeY="0.75"/>
  <Light Sun="-3,-3,2.4" Shadow="0.36" Occlusion="0.4" Brightness="1.08"/>
  <Faces Edges="bevelled" EdgeWidth="0.08"/>
  <Fill From="3" To="4" Delay="-5040">
    <Ellipse RadiusX="4.5" RadiusY="4.5"/>
    <Animation Filename="ripple/wave.xml"/>
    <Ripple Outward="120"/>
  </Fill>
  <Fill From="1" To="2" Delay="-5040">
    <Union>
      <Ellipse RadiusX="18.5" RadiusY="5.5"/>
      <RotateLeft><Ellipse RadiusX="18.5" RadiusY="5.5"/></RotateLeft>
    </Union>
    <Animation Filename="ripple/wave.xml"/>
    <Ripple Outward="120"/>
  </Fill>
  <Fill From="-1" To="0" Delay="-5040">
    <Xor>
      <Ellipse RadiusX="26.5" RadiusY="26.5"/>
      <Ellipse RadiusX="22.5" RadiusY="22.5"/>
      <Ellipse RadiusX="14.5" RadiusY="14.5"/>
    </Xor>
    <Animation Filename="ripple/wave.xml"/>
    <Ripple Outward="120"/>
  </Fill>
</Scene>
