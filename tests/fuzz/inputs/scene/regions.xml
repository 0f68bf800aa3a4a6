<Scene><Perspective FieldOfView="40"/>
  <Picture Layer="front"><Region Color="255,0,0"><Xor>
    <Rectangle Width="2" Height="1"/><Empty/>
    <Translate X="1" Y="0"><RotateLeft><Ellipse RadiusX="1" RadiusY="0.5"/></RotateLeft></Translate>
  </Xor></Region></Picture>
  <Fill From="0" To="1"><Ripple X="1" Outward="9" Center="1,1"/><Animation><Frame Color="1,2,3" Time="9"/></Animation><Intersect>
    <Union><Polygon Points="0,0 4,0 2,3.5"/><Polyline Points="0,0 -3,2" Width="1"/></Union>
    <Complement><Scale X="-2" Y="1"><RightTriangle Width="1" Height="-2"/></Scale></Complement>
  </Intersect></Fill>
</Scene>
