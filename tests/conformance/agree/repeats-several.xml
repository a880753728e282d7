<!-- A repeat runs its first action, and all that follows it. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>9</times>
      <vanish/>
      <actionRef label="left"/>
      <action><fire><direction type="sequence">17</direction><bullet/></fire><wait>7</wait></action>
      <action><fire><speed>0.7</speed><bullet/></fire></action>
      <actionRef label="left"/>
      <wait>3</wait>
    </repeat>
    <repeat>
      <times>9</times>
      <action><fire><direction type="absolute">90</direction><bullet/></fire><wait>7</wait></action>
      <vanish/>
    </repeat>
  </action>
  <action label="left"><fire><direction type="absolute">270</direction><bullet/></fire></action>
</bulletml>
