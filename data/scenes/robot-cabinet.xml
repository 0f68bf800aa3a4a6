<Scene Version="1" Background="#243b6b">
  <!-- Cabinet: fronts keep their shape, and depth recedes at an angle. -->
  <Camera Window="-25,25,33,-9"/>
  <Cabinet Angle="35" Depth="0.5" ShadeX="0.88" ShadeY="1.1"/>
  <Light Sun="-2,3,4" Shadow="0.28" Occlusion="0.4" ShadowColor="#e4eaff"/>
  <Faces Edges="bevelled"/>
  <Model Filename="robot/robot.vox" PosX="-12" PosZ="-4">
    <Key Index="1" Glow="1"><Animation Filename="robot/blink.xml"/></Key>
  </Model>
  <Fill From="-7" To="6" Color="#4f8fd9"><Translate Y="-1"><Rectangle Width="26" Height="0"/></Translate></Fill>
  <Fill From="-9" To="8" Color="#3a69b5"><Translate Y="-2"><Rectangle Width="32" Height="0"/></Translate></Fill>
  <Picture>
    <Region Color="#2c4a82"><Translate Y="13"><Ellipse RadiusX="23" RadiusY="23"/></Translate></Region>
    <Region Color="#365c9b"><Translate Y="13"><Ellipse RadiusX="16" RadiusY="16"/></Translate></Region>
  </Picture>
</Scene>
