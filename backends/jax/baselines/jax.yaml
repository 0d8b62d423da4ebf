# What padspec expects of each backend. A case that no entry matches is expected to pass.
# To explain an entry, write `SELECTOR: {verdict: wrong, reason: "...", link: "..."}`.
# `padspec accept` keeps reasons and links, but not comments.
format: 1
backends:
  jax:
    version: 0.10.2
    expected:
      graph/own-padding:average|one-zero-counts: absent
      implicit/conv-causal: absent
      implicit/conv-padding-mode: absent

      implicit/pool-explicit:average:d=1;n=5;s=2;window=even-2d: absent
      implicit/pool-explicit:average:s=1: absent
      implicit/pool-explicit:padding-is-not-counted: absent

      implicit/pool-same:average|average-dilated|padding-is-not-counted: absent

      implicit/same-long-stride:avg-pool:axes=one;k=2;n=10;s=5: absent
      implicit/same-long-stride:conv|max-pool|three-cells-over|transposed: {variant: all-after}

      implicit/same-lower:avg-pool|transposed: absent
      implicit/transposed-explicit: {variant: ends-with-stride}
      insert/basics:one-sample|sample-ranks|two-samples: absent
      insert/combined:*:axis=0: absent
      insert/gradient:batches:axis=1;offset=1;sample_rank=2;side=after: absent
      interior_pad/combined:gradient:check=fill-gradient: refused
      numpy-modes/ramp: {variant: floor}
      numpy-modes/statistics: {variant: half-to-even}
      pad/constant/combined:any-image-layout|any-layout|layouts: absent
      pad/dtype/string: absent

      pad/edge/combined:any-layout|layouts|own-memory: absent
      pad/edge/combined:anything:dtype=string;form=5;n=17;widths=crop-and-wide: absent
      pad/edge/combined:crop-gradients|shapes: refused

      pad/edge/crop: refused
      pad/fill/limits:ends:dtype=uint64;fill=max;widths=[1,2]: refused
      pad/fill/unholdable: {variant: casts}
      pad/gradient/fill: refused
      pad/memory/alias: absent
      pad/memory/layouts: absent
      pad/memory/unchanged: absent
      pad/overcrop/constant: {variant: pad-first}
      pad/overcrop/copying: refused

      pad/reflect/combined:any-image-layout|any-layout|layouts: absent
      pad/reflect/combined:crop-gradients|free|free-and-wide|negative-length|shapes: refused

      pad/reflect/crop: refused

      pad/symmetric/combined:*:n=1: refused
      pad/symmetric/combined:any-image-layout|any-layout|layouts: absent
      pad/symmetric/combined:anything|crop-gradients|free|shapes: refused

      pad/symmetric/crop: refused

      pad/values/special:fills:fill=tiny;top=1:
        verdict: wrong
        reason: A subnormal fill becomes 0.

      pad/wrap/combined:any-free|any-image|crop-gradients|free|shapes: refused
      pad/wrap/combined:any-layout|layouts: absent
      pad/wrap/combined:any-values:check=gradient;data=non-finite;dtype=float16;form=4-channels-last;n=1;widths=crop-and-wide: refused
      pad/wrap/combined:anything:dtype=int8;form=6;n=257;widths=slice: refused
      pad/wrap/combined:anything:dtype=string;form=3;n=257;widths=after: absent

      pad/wrap/crop: refused
      pad2d/combined: absent
      pad2d/constant: absent
      pad2d/edge: absent
      pad2d/given-as: absent
      pad2d/gradient: absent
      pad2d/nhwc: absent
      pad2d/rank: absent
      pad2d/reflect: absent
      pad2d/wide: absent
      sequence_pad/combined: absent
      sequence_pad/equal: absent
      sequence_pad/ragged: absent

    # Packed ids of the cases that were accepted, which tell a new case from a regression. Do not edit.
    cases:
      graph/batch-and-channels: 10 eNqVkbEOgjAURXe/xSa42nRiYXJlMMa8kgclqX2kLQT9egOKFoikzu259/ZUgi8Uk1iSRVaQ6XZlrbU7Qo9OyOGQa7hT68Upy1NusK6UpNaKG/TXhkiH9wsFxqD+EGmWB8SY/kBLYTqD0qPdILhrwNegxfmwTy4znrz6AUJXjeO+cBIPTy+LbJ5rWTf/Aa+bl7PfhhfW5inb1qaE15dHiR9GPAGn4M0Y
      graph/conv: 7 eNpLy8zJ0c0s1s1OLSjhSgNyiq1ApK2ukYGBdWZeQWmJrZ+zR7h1eWZKSUaxbbSBjmEssjq4IkMzYlQ5I9QY6RigqDGHqfEId4YrMgQZVJValF9slZyfU5qbBxYzirXOTi3KS82xjTbWMY61zkmszIc5tCi/HOoA6+KSosyUVFINAVkPMQTkQrghRkANAJRMZh0=
      graph/crop: 9 eNp1kDEPgyAUhHd/iyRKNw2Ti1NXB2MaBFQS5RlQaf99kdhqqp3f3Xd3j2kYUS0a0AIxUEsAVqGRci5VmzDo50EZUqI4RHGVKiHbroZZk4E+HyNA/1ceHdUebHrJhEnYPJHS363kU/eFB5OFlWSSRmrjNAiHLtIIZ+akxJcaHOJdsnJuVWCl4mDNqXxPX+Cy73mRHarRpfVDUu08azGErxHRTsjy4mfc5t6WnO1+yrX988kNEbmgNyn7jXA=
      graph/modes: 19 eNqVkj2PgzAMhnd+S5Ao3N0AytSl060dUHVKg6FIJEFJKO2/vyQKH5dStSckBvvx6ze2JVQD1a3gKic3ULjcnQomKsCjJH3BoW0uZzFIzMgtkiGboszTUDWwotXADF13QHV8hlpIiKng1zmmx5ZCpDrzVzkdNC4T9OWlPPMnuzSytiItCVe9UDAZSdAOZSg9FepCesBlhj7Qp1HcIjPDrkn3GXIUcU8qldetVBobu0oTrgspRjsVVwImWs0Ggwo3gkfahkPUK3g6QclMT23DCnVnDLRs6UaHORcWuRU+9nAjHFtemUxORTcw7nZpFDtyF2be3/vDcXOv5gp+eiE6r2pr3lVaXrDI2Zt4X+pw3D+XItdm7Sz5h9zjpb9WMke08cZpr09tpa/FZlvB6FezspZ+AYmqWYc=
      graph/other-neighbours: 18 eNqNkt1uhCAQRu99FkiATWqi8Uk2m4bK7EoKQhiMmz598W8blaa9Q+ecb5jRAGpoo3Y9VvIJ2Fz5rb5rY5qy7kE/ug83hMbKZ+2lUqAaA1Lp/lGEoyfIZTVZ3kQvo5bmbOY8HOy/vTLvGYmxQKNboJ8AHik6C3QylrdYQa9S07U3RhliI+pRq9ildEbELQOWK/j2AgXhO5D/lngExT6RH8BReg+KTrMWMcgevUPYZmeEk0u64dZrndlqpQyccUFYwn8+7YrLtIsTm2JTODuydx3SPuPo5hXifEolrObCdKNZSef3bSxoXRrzOoctD0uJZWS+k9lLZn/LfNlDpvO0yJ1cFl8QHNVIYwc0/ZzaDvYbwqQRvA==
      graph/own-padding: 5 eNqdjrEOwiAURfd+S0mKo4SpSyfXDg1pnoBIAu81UIj69VZXY0xd7nTPyYFqEzh71BRKxCwn3nZKXHwIshMB7lRWeeqHUaD17nqmkiRUNy9EQSxgjEcnpw3iqn2vajRhZYCGRbjt0b64nUr+Q7nd/yk9fGiHsf9WmiHahtCyh03ENBVc8xPPgngi
      graph/pool: 15 eNqtkE0LgjAYgO/+Fgd+QIHDkxdPXT2Ih6GzXppbbDOzX18ztbCUjC5jsGcP7/uQM5VkT1EJjKnAnCHyHAcDP9U63EVxghso9EGFqWO7mUXe+RF2N2vo6Ml6tvOR3Q5snEQj7L6Kr1QKFeSC1RXv3rwMH6nklIWpb/sZZqQVwyJSNP1gWGkJBf1VZsZ5yMzko8y7f7Aqcvk65oRdCDlHTiNOuPmABvxLvFWixXDAa4WAl8BBt4gJRZXVmVEuaq77ewP8Bh3d7lo=
      implicit/conv-causal: 3 eNpLycxJLElN4crPS9VNrMgstsq2NbbOszWzLi5JLbAtLinKTEGVNQHKGkFkC3ISM/MA9zsW/g==
      implicit/conv-explicit: 8 eNqFjTsPgyAURnd/CyYCnSR3cnHq6mAcSLlpiQSMYB//vrc0qaaPdPi2850TPJb6amNtgKuR5mGnJm2M9Ufoe8GqYVAReBFWUBAo3kDO+HdQEsg3oGQygyKDqA+nMlqDRboEumGsR5w9OqC0HJTTt7Ak2Ddtt3FUFGNkEg9Twglimslh/kjarnlJztpZ8zxPTlv/eZUU+dHnuS/WvrFOJ+pn6x0YiXIY
      implicit/conv-padding-mode: 7 eNp9zz0OwyAMBeA9Z6EDkCnIJ0EMKHYjlAQQRkqOX9T0v1VX63vPdop08nvgAUGaGbRZExJsxWeTPWKIE1irhXauS0+qGlUHJZzoQdmv9On6wxU6LzTWl1YpZGu9zbu6pZYiHmYqkRawqi39ijJwLQEJ//n79Qy05yWM4Ud7L5R7f4Cv118ApA5gYg==
      implicit/conv-same: 10 eNptj7EOwjAMBfd+SzOQpAyNMnVhYu2AGCJsIMJyqsYI+HtCOxRU1rt7sgw4IENWiRUhX+RaQaQgMXFuwWt388ax37rs9Y8xxehimmI2VQJQJyRS4Sw4VlnGCJjbeWxKYr6YLcxOs4U1henpiDySCs8PxJGR/EHX5ugovNJd/H7Xdy4LDn6gEHkdm9r+iec7sM5trZe82/VzPv2J8Abwi2ES
      implicit/pool-counted: 4 eNorz8xLyS8vtsqzNbEutjW0LgfzbUvzUstS83SNUrjK4QpMgQqMYAoISBcn5qZyVaUW5RfrJueX5pUAAHvgJQc=
      implicit/pool-explicit: 10 eNqNzksKgDAMBNC9d8nCghulhwkmSEFTsR89vhW1Iqi4CmQezGDkCTuuSZeNaNW4dGcjZGcdhCMLKCrwhqqE1Il+kIi9obtRh8ldVrgYcPmecYHHCS9xrt/zx+oRiYx0YByI9dDaIJ4pv7cFEyTvVlxHZro=
      implicit/pool-same: 10 eNptjkEOwiAQRffchUVBXEg4zKRMKikORtD2+A5C2pC4nfcy78MHX7Cg9CFCQX+DHbNLhNY7ZVenLbmrgCY1ON+BCGOWEXJhRbFysdmpUas/VgbkJobTCMuW+nPDUIsH7OOCKngW2ntThf913ev6VM6y+ZUP0KqqT1LiCd4HWmTIklKRc3oTDzjOhDxZboHyF4zQZC0=
      implicit/same-long-stride: 5 eNpNzcsKgCAQheF97yJkl00yDyM2FGQz4oj5+Bkucv3xn2PzoQKz32xBASY0F0yGQI9GYB0cU26UHq6kf7pt6crGXZnOiKgcei+KM8YhRUsSWHDvv77BpQbzC3qRLkw=
      implicit/same-lower: 7 eNp9zU0KgCAQBtB9d3GR2SbxMJMzRWROqJjHTwgiXLR+3w/kVZzMboJC0aSL9W4G7Y3S0cjOss+P4OYgEVaVVceq/Ufb3gHlZ5URhSXnxEwLB+pSAB9PjoRPnj3VvHp/Wm/2bnmLQmQ=
      implicit/shapes: 4 eNpLzs8rs8pOLcpLzbGNNtYxibUuSExJycxLty1OzE21Li5JLbAtLinKTElN4UrJzEksSU3RBclwFeTn5xDSCNXAVVKUmFdckF+cmkKkVQA/6zd1
      implicit/transposed-explicit: 10 eNplzsEKgzAMBuB7n8WCrbJDS59EPIQlaFmpxZbNxzfqQDevyfcnf5jiIHOZPVI2sFB2UyT7cspG19jstAg3UT4Ti4aFYvEQnJCw+GyQB8eitQkQfRxc19WV6nuG6h+2P/ANweP+8cI0M70/Ou/pqr7cI3iOMnM5cXSUZZyJBHeUW1lz5hT3qDitt3Sh5FIAH+/yW2QT6AMUQrGPVsBKZZM=
      implicit/transposed-same: 7 eNplzDELgzAQhuHd35IbctHFcJOLU1cHcZDmpGLIgUlp++97hdIWO3zT8/JJCHDmGEGWBcqFgVOoJDHM9zW3gazfqPZJl8keoVFwCvgLqODeYI/wukIFV5WbKHBuN94TRxqdqScf54dcC536ofO57GtgGtHY6T9vDH7zrh8+udX8CeVBRYU=
      insert/basics: 13 eNqlkNEKwjAMRd/7LwVnBWGl3yJxS9nQNSPJ3D5fZoesDz6oTwnhcC65oFY7tJhaA3kVBVYDC0oNSy/h6BuakgbnKUZBDZWXvsUAUZENJbSRaXhbikN2rSeBYbyjycMypNumr3yfxkmDdoy4i3iBlxUsA38yuL8Np71BZ9oeEvPARonr3NHBpw89Fdh5j7mvsCtGYnwCEpGf1w==
      insert/combined: 8 eNqNj90KwjAMhe/3LCto/YOVPImIxDXVsi4dTYfu7e2UgV4IXoWTnPNxYvM0kDR2HuBCxLzfGudDgB4fRrwluJCLiSr76fT801dOUSEr6oc8KXx4qQJOcczSzAJW5i1hoNSPmayJDnQVIl+b9kZtBwVzx2QNw3632xy+6Am5k4K36uWVJVKaqGtC64mzkRuWjkddb+p1rWt9eiPQZUq/CEJtLLv/GCN3HO+8PCTYD4HOMxn0kuQxhBLenp5VJ3+X
      insert/gradient: 3 eNpLSixJzkgttkqsyCy2NbTOT0srTi0BMooTcwtyUuOLEvOybY2sizNTUm0T00pSi7hyM1NSclK5ylKTS/KLrJLzS/NKbI2t84AYqtcASTUAY7UiLg==
      interior_pad/basics: 9 eNpt0MEKwyAMBuC7z1Kh6nap+CSlB9ulVehM0Qz3+BNddyi75BC+nz9kRnLcviENC+6vZ0hGaAd+c2RG0clJR8zJSJ39g5wZVddPbIl4cLsSxKFOw296hhUjlPBmDyMbabvT3E/DG1J/kPwZVY1oxgdCbnnZsN0mKvf69E30l2YdSuiKxIlkRX1BimGAUk4ZIDDKWJ/wASXVXHs=
      interior_pad/combined: 14 eNqNUc1ugzAMvvMsjTQK6iaiPMnUg0cMRA0GJaGFPf0MaaKtpx1ycb5fG2gTvQNtkELTDtjelMd2Ip2nUodtRtXZCcKllt3kRlXLHmZ1lsTvYXQYvPIwopjBuAJY8g52Qf8UZMoDnJYaAijCHoK542/Z8iI7Y60ShrpocDkMKjYo35PDF/IX7vJhMNQ3UWAxFD4ivYzcKocrE3U0K+riSJNC5XoJXCfw5/lUXv+C/QAzZuTbv5Gvmm6a8159A11AxyFjMSXOkVccxbwAPoIDYunYlIvu+9+bjrDKw+kQPu2vuhY4zmETsBpfvJx0J2Xj1888txNv1ZtvZH2+YYvW+iLdS1ikPgxNKiSqk2DPhW40PaiJjZ+ZaLGWA/0AEjTXTg==
      numpy-modes/odd: 7 eNqNzsEKwjAMBuB7n8VLW0RYyZOIh5mmbNA2kkbG3t4d3HDKwHO+//+DLJWkdcj5WWqDqz/ZW4g6PwhS5l69C4UjgVDKhBqEp0W5RRn8N9vmUkhlxM/0u9BsRzONUYfW9UlJwPpwp8RCYPcPVPB76VZ4+V77oefDTvsC4NVfeQ==
      numpy-modes/ramp: 6 eNpdzEsOwjAMBNB9z5JITcJHapSToC5M45ZIxUaJaeH2BNRuWHrmjQfOhLl0A8/PO5VwcerQ+yjvB4ZxZhBnfea1Fka5vkkkOGHWN5gXLPtZuggCgXACSQtu81qak19TlFud2/q3YUINr1Q6GAVzsP6KI2cMrUeKFbWq7T0F9w/POzQb1Edl7M+aRlbW3/QD42NGWg==
      numpy-modes/side-fills: 6 eNqVzUEKwjAQheG9Z5lAMunK0JOEWYQ6UiFmJJPaentTdCOuunzw/bxJauGqpzZXZpM21vOlvR48XrOk5jHonPqKCB6Q/tmt/CALvqNVPmSSvNyLjtHBQKHKqrtxFJ4pL9xHNA6MI4gWLB0OsYfGgxmOpfZb4v75Bp2wVDs=
      numpy-modes/statistics: 13 eNqdks0KgzAQhO8+S4QmtgUVn0Q8LM2igbgVk0r79l37Y1orCr0Ess58mTHBASluURugyJDHGvu4ATuge29dpsFDQViDNwPm2t86LPhjonKLVPumKPdCVbnzLHDenIoWA+1l7ywYCl55nLxK7L+9jywjIntLypT5okxEWlV5B9rxaCd2PFJC8sg1wFhOcai+jHSxNuiPrB9dk14yNSKEHp2PT2iti869xn5WeEoh+TDxWJdThA5wNe2lXactdvrIGGiGtmifReWLK7cgzytZa/cvSomEfeOj2Kr2+6NmqK2bn72bO5lz+cg=
      pad/constant/axes: 3 eNpLSixJzuAqLk0qTi0ptkoC8WyjDXQMYq2TMxLz8lJzQDzjWOuM1Mz0jBKoVHlmSglQmbGOUSy6VkOgGEKrkY4hQqshyBwkrQAmjCkG
      pad/constant/basics: 6 eNpdjU0SwiAMhffchZkqrmByGGhDyxiJE+LU3t5ody7f3/cykRd+9SV2uKW9LbrB1RXi+T7MCuH0BhD31ResLOhmlo4yYmFVfsAlEVaFkKStmxpG+WmQDb8y5qooMKVzay07cpSH+vxu4z+eLA7uB/Ll8LrzBzoEOLg=
      pad/constant/combined: 38 eNqdVdlugzAQfOdbcBUgl4L8JVUeNuAEK8Yg41x/38XG5ig5WilSQuyZvWYWkA/Cylo/drl+1IweRQU6WqdHLgQtuUyPlSppQtpnlqeSxqtNeuO5LhraCJ6xACYMXOqthUcWvOrBkYPil0XyEk6MCHhUF90TJLFl2KT2hDZaISJPmwLwxvcy3IYRftZ7R1jyO8t7xl1WsOxMTwpyzqROB8Wtl5abcHl0fEgVRpswXs7wPcvNNyd2SeKTViDbJjmaTFU1AZkTX/CUzqUTTchcxaOO10zxaiaty6+mbz1PO6QJjU/mCuLCmq5ZiLuBytMcNFDJTqD5lQ075yo3nTNRluQAOiuQfetFASUjNXD1jwCj0UwC4NnTnr6IUklUn+R6FMfpm8Rfq07gw6F9XMIsuSti8bxF3jcj7l6sz/rj8u6oY4yuGt36ak4hr8hnM3fzXXx5Ef2h7+MItQD0xxvxZAVIyUSDYjZlDCQ6DmaeXIBmB0fNFM7swJCI4RjTgvFToel3FJJ4H5h1NLjfuTwOk3AZLrzH8Y9oH7RZNSYU3LEYMy3scJcb9dwLC6OLDmFqs0A0/bmZW6BR2h7R9QcQJ5t2rRhQ8hqEjh+uaQPZvIX45QV3C4neQnxiDrJ6DRnsIg+Jg65GP5TA/SDVkQDJmBBE8DMjumDmfRH04xs31hB6UUpQqrrNX8ZibY1/ubyaXLZrFDWH4qCtTom+VelE8t2uRfOVF43vDSO4ke7kRYhw1UuPWKU2Ncs4COekD9aKBPkPlObyMQtrLgeJZgQxt2fQqsGVKXzZVPJk7QHtT2pMgostO7fbcP6OqbS/0/r4l4WjpfPwGu2fmEvuaOGOomR65p0ft7vvB/xpLjk=
      pad/constant/crop: 4 eNoti0EKgCAQAO++pYUyurjsS6KD5ppBaOhCPr+QLnMYZlyWCJx8VXvJN9ggXEwngUbHIRcmjYmWP0geuMl3KHky2MbVRD6PKLSCHqYNLw5CM5buxhdm9CE3
      pad/constant/gradient: 3 eNoVyksOgCAMBcA9dzHxw4qmhwF9KAlSU5ro8dX1zCraoD0kMZOTJ6rIxgtp2Q9jTyYXz67GbkN8Sg8xG/TzhCwKHqmxdzf+je0FPDwbQw==
      pad/constant/ranks: 7 eNpLLUstqtRNrMgstipKzMu2NeJKRRMxxhAxxRAxwxCx4CpOTsxJLOIqS00uyS8CAJk3JT4=
      pad/dtype/complex: 3 eNpLzs8tyEmt0E3LzMnhSs8sS80DM61SSioLUm2TIbKGRhbWIFFbAz1DXQM94yzr8syUkoxi22gjHcNYrqrUonyorsSSRNuCotTkzOJUawwjkDUBABl2Kjk=
      pad/dtype/floats: 2 eNpLy8lPLDE046pKLcrXTcvMybFKKaksSLVNSoNIWJfkF9gaWpdnppRkFNtGG+kYxgIA3aMR5g==
      pad/dtype/integers: 5 eNpLys/P4apKLcrXTcvMybFKKaksSLVNAgpal+QX2Bpal2emlGQU20Yb6RjGYqjLzCsxNAMrNIArNNAxwKrQghgDS3EoBABZzTqm
      pad/dtype/string: 3 eNpLy8zJKbZKSSxJtC0oSk3OLE61TgMK2ZbmZSbnp6Ral2emlGQU20Yb6RjGcuXk56XrgqS58vLBNADguRa4
      pad/edge/axes: 3 eNpLSixJzuAqLk0qTi0ptkoC8WyjDXQMYq2TMxLz8lJzQDzjWOuM1Mz0jBKoVHlmSglQmbGOUSy6VkOgGEKrkY4hQqshyBwkrQAmjCkG
      pad/edge/basics: 6 eNpdjU0SwiAMhffchZkqrmByGGhDyxiJE+LU3t5ody7f3/cykRd+9SV2uKW9LbrB1RXi+T7MCuH0BhD31ResLOhmlo4yYmFVfsAlEVaFkKStmxpG+WmQDb8y5qooMKVzay07cpSH+vxu4z+eLA7uB/Ll8LrzBzoEOLg=
      pad/edge/combined: 39 eNqVVMFuqzAQvPMtWHpAklYgf0mUwwZvwCrY1DZN+fu3mLhASlLlFsc7w+zMruHi0ORljeUHrwwIicoVCKaRaLiVAm0EamANDLp3uXBDh/x8aTS45FBctGn5jpU1KIWNpSrriqmU20aWKArFD7viKoWrLddqk03rZmLKVgQGQTCtmoE40v1bIMHPHprfLKVuuwa/k/R9i6tD0/bOy0kDEYydPyQi1Z7nECjo5AwoYsj+kOLdCfhsbucLjfUSsj8kSLUw9wyurANJqZWTVa97u6Rp5TeKTZqg4kFGK7ok0JVGdwyUYHTGTdqbxym7SDOzzQ4t4iLnpd4Q1xNNlj5Vtwgt2Yj/C5oe7f3oCnDAFVbg5BcWi0CCo/tlqxZaZB1IH4Krpapu8qwzdFgg3h66s4T1i+j2q9l/VD0nNAW9iHUWd5bO5lNnoOivgRoStliNW+SFBR9s7meLyM5I/MhZWtQoq9rxYxKz9BR5cGDViqJU0q0cy9JVUWewlPbO078qSNfjCj8Cz++f4kf/3iNsOzfcxoBavYIRha2B7o//4jTO4t0pOHpM4+QU3YT9eBVdDGJ+gyQE2cWqb5o71Ozseqho4j/4T8wKjNHX7WIad1+cvFK8vyuedoPi/UbLx21h7qqLdffrfXwFElbuFczPO/0KaNwvQd/RV8VabLUZclqyyCI9SWIxxU53s19TED4oG/IaAx7TivdzXmyacHpv6dHRqmKjoBzGn9xv2faVh/vV7kA8KzlD+TE2E41L/Wvlkl3YucO4zf8BQCu63g==
      pad/edge/crop: 4 eNoti0EKgCAQAO++pYUyurjsS6KD5ppBaOhCPr+QLnMYZlyWCJx8VXvJN9ggXEwngUbHIRcmjYmWP0geuMl3KHky2MbVRD6PKLSCHqYNLw5CM5buxhdm9CE3
      pad/edge/gradient: 3 eNoVyksOgCAMBcA9dzHxw4qmhwF9KAlSU5ro8dX1zCraoD0kMZOTJ6rIxgtp2Q9jTyYXz67GbkN8Sg8xG/TzhCwKHqmxdzf+je0FPDwbQw==
      pad/edge/ranks: 6 eNpLLUstqtRNrMgstipKzMu2NeJKRRMxxhAxxRAxwxCx4CpLTS7JLwIAnd4ivg==
      pad/edge/wide: 3 eNpLyi/J0E2sSC22SsovKcnPtTW0zrA1ss5JTSsBMosy0zOAtIF1SX6Bral1ua0JV3lmSqpuUmpaflGqVWJaSWoRSBrCtzU0ts6zNcaixBimwgiowBAAFLQnMQ==
      pad/fill/basics: 5 eNpLy8zJKbZKA5K2ukZ6ptYZqZnpGSW20YY6RrHW5ZkpJRm20cY6hrFcaQiFBnqGcHUGOgZwdQbo6ogyzTBV1whZJcI8IyCbKy2/tEg3qVI3LbMsFQBChDig
      pad/fill/limits: 13 eNpLzUsptkopqSxItU1Ky8lPLDE0s07LzMmxzU2ssC7PTCnJKLaNNtQxiuVKRagkTaGxEVRhZh5+hWYmhE3MzEMow2MeUJkFYVWlQGXEeAOkDu4LAupwe6IstahSNymzxAosD/UxujDYJiyCQJU5iUXpqcUlumAeABIZnD4=
      pad/fill/unholdable: 2 eNpLy8zJKbZKA5K2aUWJySWZ+Xm6mSBUYmzEVZBYXKJbCmRbAAAmvQ5X
      pad/gradient/fill: 2 eNpLyi/J0C3OTEkt5irPTCnJKLZKyi8pyc+1NbJOy8zJsTWwzklNK7E1ti7KTM8oAYqW5BfYGgIAIsoTNw==
      pad/gradient/second-order: 2 eNpLy8zJ0U0pyi8o1s0vLeEqz0wpySi2SsovKcnPtTWyTgNK2xpY56SmldgaWxdlpmeUALkl+QW2hgB6gRTE
      pad/memory/alias: 2 eNrLL8lILdItz0wpySi2ykjNTM8osY020DGItQaLgdiGsVxVqUX5UEUAvdoRfg==
      pad/memory/earlier-calls: 5 eNptzDEOgCAMheGduzSRRB0wHKaRqo21EGDx9tad9X0v/8EiwA00d7ipdJeVYL9QTwqEVZhqTP0ttGn0fqSHFQyXkTVO1AxX1/AxRZHw/+Nk4/wB71EsAw==
      pad/memory/layouts: 7 eNrLSazMLy0ptspIzUzPKLGNNtAxiLXOAQvaFqQW5ZaWpKZYF2ckFqTaRhvpGOuY6JjGWpdnppRkQNRy5aAZYKhjBDcgLb+opCgxD5d+Ix1D/PoJOYCgAUWpiSm6+Xk5lRSYUJZaVEyBE4pzMpMp0V5SlJmCXz8ATyOZ/Q==
      pad/memory/unchanged: 3 eNorz0wpySi2SkwrSS2yNbBOSk3LL0oFMlISSxJtC3ISM/OsS/ILbA24ypEVGqEpzMvP003LzMssSQWrNgSqLsnQTQSK5eQAAN2oIyk=
      pad/overcrop/constant: 4 eNodyTsKwCAQBcDeu1hEO2UPo/GJgrjiLiTHz6edyazNSi+QkFF5g444yRue+Dmcmxf5OFCV3FsufkypKrZZSdRqg8Us5mo8YNPd5QH+KR3e
      pad/overcrop/copying: 3 eNpLTUlP5crPS9UtzkxJtUouyi+wNbZOrShJzUuxNbLOzU9JtS1KTctJTS6xzgPKgFTZJqaVpBahaTJB01RelFiA0JGUmpZflAoAOCsmvQ==
      pad/reflect/axes: 3 eNpLSixJzuAqLk0qTi0ptkoC8WyjDXQMYq2TMxLz8lJzQDzjWOuM1Mz0jBKoVHlmSglQmbGOUSy6VkOgGEKrkY4hQqshyBwkrQAmjCkG
      pad/reflect/basics: 6 eNpdjU0SwiAMhffchZkqrmByGGhDyxiJE+LU3t5ody7f3/cykRd+9SV2uKW9LbrB1RXi+T7MCuH0BhD31ResLOhmlo4yYmFVfsAlEVaFkKStmxpG+WmQDb8y5qooMKVzay07cpSH+vxu4z+eLA7uB/Ll8LrzBzoEOLg=
      pad/reflect/combined: 40 eNqVlNuOozAMhu95lkZa6GErUJ5k1AuXGIgmJGwSpu0+/ZpwKi3tqlIvGmJ/sf3bhsKjTfMK829eGHsBKzIEqyRaXhuBEbwxcFKgi0DfmKyhRKbgZlqfCn9rkJ8LZcDHh6z/yp2SOYrMVUCXX/EmPnS/4ym7SOErx31l8TWtldofX6F2PWxC1fKKIpCWERmjMsqh5lNQFkEwo9Ut0zzZ/x4BZyQzfCbkpm4UXuPk2HMSVkjr/Ez7QesoMs2PIyq3pnkGUTZUmXXGakStxj8tqFXSEMxUntxoL8vWtI4Yh92ICEo+A5y3UpersSxA25HToJVmpbztXVLrsdzl8yKYjrFNhmBGBj1Ytz6Udc7GQY2sAfkCQoYBsp96htIUgXEXRScOAy0YnYPcvqJaLMUeSdul6/z+WXqXCvDA/6I1Luu9Q/dvkyg8UVoQEjXZhbyJ1XcYZ0lWoSwr37UxS05RcB5w2mjSQ0uPD8x7o8ZiLt3CIj78z+Kwe2MRJHh//9Y/jGqEdeNvD3tjGNhfm2Sz3eymcf1KNvEpKqRSrALHtGFYFJj7dHnfBz7VMipoX8zidad02ggJ7QTdKvXwxqzDolyZBf3Np9bSYK25rBtTcwbj+BPj/YNx35LUDFd0XIHzzF9MtqzV0LZ09MT4xGUcl098pq3zidMwUpHGErz8oY2NuvTVJBtLQks7pCUg7mbAm2auXy9MEM6N+nXt0am32c/6MRL1FNF+pWE3umRdfCl0f/kZfF6tXwXv0CQNiHcmZ8i/u9yirpme5jXejQN76DbhPy8Lp5o=
      pad/reflect/crop: 4 eNoti0EKgCAQAO++pYUyurjsS6KD5ppBaOhCPr+QLnMYZlyWCJx8VXvJN9ggXEwngUbHIRcmjYmWP0geuMl3KHky2MbVRD6PKLSCHqYNLw5CM5buxhdm9CE3
      pad/reflect/gradient: 3 eNoVyksOgCAMBcA9dzHxw4qmhwF9KAlSU5ro8dX1zCraoD0kMZOTJ6rIxgtp2Q9jTyYXz67GbkN8Sg8xG/TzhCwKHqmxdzf+je0FPDwbQw==
      pad/reflect/ranks: 6 eNpLLUstqtRNrMgstipKzMu2NeJKRRMxxhAxxRAxwxCx4CpLTS7JLwIAnd4ivg==
      pad/reflect/wide: 9 eNp9jjEOwyAMRXfu4gEIlQryYZLGFKQ0roil9PiFEHVqu3h4fv7+E0uC8UWbn1iEH6hdSGjDQlHQ2FDyPQnqSxB+4jXs6FTMZRPY80x+osiFqr7i8IUPP7g7OK8E4zoDtRdKUiGCLoDsDDdalk21MxijUPHHrB3OEF1DTN93cgr2I7Ra9p9hqqDf3hJYkw==
      pad/reject/empty-axis: 4 eNptjEEKgCAURPedRcG2iSeJFtWfVOiT6Ifw9kVBFLSdee/xRigdOEl1AdEHsXxODuRh90gSiutbZYaGX+R16AklEnQaiUD6bZfKDMlxfhJGtT+Jm97zmL5gxrJilgMilzo4
      pad/reject/negative-length: 4 eNrLSM1MzyixygBTttG6JjoGsdblmSklGVAOVwYeFYY6RrFcOYnFJbqJFZnFVkmpaflFqbaG1nm2RtbFGflFJUB2SX6BrSFXfl6qbkl+vm5uYl4lAOHXJwg=
      pad/size/empty: 4 eNpLzS0oqdRNrEgttspIzUzPKLGNNtQxiLUuzkgsSLWNNtIx0jHQMYm1Ls9MKckA8Q1juVKx6TGC6zEA6jEmUY8RWI8BXI8BkM2Vn5dTqZuWmZMDAKZPNcA=
      pad/size/large: 7 eNrLzE1MTy22Ks5ILEi1jTbUAUIDI1MQYR7LlZOal16SUWyVmJOfl26blFiSnGGdZ2tmampsji6XmpZflIpDMjkjMS8vNQcqa4Ymm5GamZ5RgkNreWZKCchOI1MzLjBbNz9NF8gBAMn6PPE=
      pad/symmetric/axes: 3 eNpLSixJzuAqLk0qTi0ptkoC8WyjDXQMYq2TMxLz8lJzQDzjWOuM1Mz0jBKoVHlmSglQmbGOUSy6VkOgGEKrkY4hQqshyBwkrQAmjCkG
      pad/symmetric/basics: 6 eNpdjU0SwiAMhffchZkqrmByGGhDyxiJE+LU3t5ody7f3/cykRd+9SV2uKW9LbrB1RXi+T7MCuH0BhD31ResLOhmlo4yYmFVfsAlEVaFkKStmxpG+WmQDb8y5qooMKVzay07cpSH+vxu4z+eLA7uB/Ll8LrzBzoEOLg=
      pad/symmetric/combined: 37 eNqVVO2uoyAQ/e+zSLJa6200PMlNf0x1quQiuID9ePsFFK22290mTWzkzGHmnDnC2aAqqharH9ooqBkKUyIozlDRTtYYgbiTcLIF1ubeI61k13O8JemhPEvV0UMp6K68stq0mmrokPTA1P8T5dnIk1qeZObhrBqbYR00SDjc5WCKsfB05hJMkpfjW2rLjQJR6hbs6XcSZ3GS298xsHXshrVnW/NIyce7M3ICU7WB0N9eu36+AoV94DPDVoudPdYm0PSousF4IjvkRFQp2RMQNXnLuIgycSm8oNKe6xCowLn5TMGE02aaq2pBCOR61Zg2yl7uuNLAJQXql1Rhsufa2XQ7J5Mv9HVQ0YQt2Zj1MMd6aVYUw8MwhxdaLLqe0IJGQS/AB9TT0tm3V1B1WYMBKrABwy44baDfoyD1fuU3/h6AOzbT2hkeutmlIzx36u2//mrrti5ckz2uuauKfGnIhi68q1bccSBK0rJF1rTGLTZJj5Gn1MU4jxTkzAQzq4l26QrUK6yYXiGS/F+IPHuD8DK8P39b7/Q4RNj15r5xaYrwrziNd3E2B/g7jZNjNDU2axWdFWIxpz61uRcD55uqRdmVAKVdwh86r48ApeT1Ndha7sHJJ+D9BjzurrX3hpq6MBJzleV6+nVEPikJn5pPahRCTaTg90+KpvhHGitpt32RwMh+EWhU3jujg0HOUWdPvF8MIta1Y2TTbGMvRUNcAwW4v9R/kF8f+Wofth7qd5ATVD+u+ciF8iliSRYy5rK8+wO5BKAf
      pad/symmetric/crop: 4 eNoti0EKgCAQAO++pYUyurjsS6KD5ppBaOhCPr+QLnMYZlyWCJx8VXvJN9ggXEwngUbHIRcmjYmWP0geuMl3KHky2MbVRD6PKLSCHqYNLw5CM5buxhdm9CE3
      pad/symmetric/gradient: 3 eNoVyksOgCAMBcA9dzHxw4qmhwF9KAlSU5ro8dX1zCraoD0kMZOTJ6rIxgtp2Q9jTyYXz67GbkN8Sg8xG/TzhCwKHqmxdzf+je0FPDwbQw==
      pad/symmetric/ranks: 6 eNpLLUstqtRNrMgstipKzMu2NeJKRRMxxhAxxRAxwxCx4CpLTS7JLwIAnd4ivg==
      pad/symmetric/wide: 9 eNp9jksOwyAMBfe5ixdA+gNxmNCYgkTjCiyR45eEqKu2G8saj+3niANMKxbtiJme9maClSahZyuuJsdHaM3ZML2sMtVeBh9zYahxRu3QU8bGFzt+4eMPfto5LQjTMgNuLwYOGRG6AFwJ7phSGbY1mDxj1ntt8Y4joh2Rfd7JIaiPsMVS/wzZBPEGrGBYZQ==
      pad/unknown/free: 2 eNpLycxNzSvOzM8rtsovSkktsk0vyi/PzEu3Ls5ILEi1jc4rzcnRMdIBUyAi1ro8M6Uko9g22kjHMJYLqLgYAHUGGRk=
      pad/unknown/inferred: 2 eNpLycxNzSvOzM8rtirOSCxItY020jHSMdbJK83JibUuzqxKtTWzLs9MKckoBkkZxnIV5ZcXAwAWShLg
      pad/unknown/shape: 4 eNoryi8v5irNy87LL8/TLS5NKk4tKbZKsjWyTrY1ts6wNbEutzW1Ls9MKckotk3KL8nAoTavNCcHqhzMxK8DrARhgSFMOZgCACt1NN0=
      pad/values/limits: 9 eNpLSSxJtEoBErY5mbmZJcXWKSWVBam2SWk5+YklhmbWaZk5ObYGXCnYlYFVGRsRUFWamYfVqIKi1OTM4lRsZhnjV2ZmQkgZ0ErCZpUSrQphYUFicYku1BEAbe5yTQ==
      pad/values/nan-payloads: 1 eNorSKzMyU9MKbbKSU0rsTWyLskvsDUEAFoNB64=
      pad/values/signed-zero: 2 eNrLzNMtyUjVTUksSbTKSU0rsTWyLskvsDXkyktNTyzJLEvVTcvMyQEABf0Njg==
      pad/values/special: 6 eNpLSSxJtEoBErbFpUl5+UW5iTnWaZk5ObbG1iX5BbaGXClwBVWpRfnFqJIgTrEVWCgvMQ9TsCQzrxIqmpuZV1qsm5mXlpmXWVKpC5LmysvP0wXzUwEBGjEi
      pad/wrap/axes: 3 eNpLSixJzuAqLk0qTi0ptkoC8WyjDXQMYq2TMxLz8lJzQDzjWOuM1Mz0jBKoVHlmSglQmbGOUSy6VkOgGEKrkY4hQqshyBwkrQAmjCkG
      pad/wrap/basics: 6 eNpdjU0SwiAMhffchZkqrmByGGhDyxiJE+LU3t5ody7f3/cykRd+9SV2uKW9LbrB1RXi+T7MCuH0BhD31ResLOhmlo4yYmFVfsAlEVaFkKStmxpG+WmQDb8y5qooMKVzay07cpSH+vxu4z+eLA7uB/Ll8LrzBzoEOLg=
      pad/wrap/combined: 39 eNqVVduuozAMfOdbQFouZauifMlRH1ziQlRIUBJ6+ftNQsOttGcr8UDKeGJ7PC6cNcpDWWN5IWchbyBpgSAbhpKoGjoMgD+is0Q8UP3okJzOjQAd54VBtyQtGuSVrgnvm6bgJNn9LW6M6lqRUoouAk4jcx5YKgmUIdfP6/yx2CLOLZmnEhyVY2AtVLgd7qNd0uQnDrMwzs1z9CQtuyN1LA08RK8368miE+iyLgYIUQ0rkZpU9p5FQYtRB0xuMAnRDCxJdGZSac8i8YpS/TdPKdquwXuc7DfZSsE1q3rRK8MXj+0+oQHjW7Y88wWWNXCOjTKweYpAI8GbxzzHVwUXzIyPbYs9jzlpCXw5Cdvh/Sw+XSQzI/mtOkuSJuMsvhaTeoYOJRN0m8E3J3/RfervLP4KTY9qZRoKGgjHCjS74nwmPbmXcdGad6zTcDtawU0wZxpXw74pqcn6rYK6Zrya9NvPzDYl5apfo5WW5uA7vcCD3SGBu8vnrQ7uR4MclCNRUtTIqlpba0bJMXCs6vChvjRZgDqJJVOrDvyGyLMPCDc7n79/jLejsw+w7fRjNQzPJfQnTMI0zMYV9JOE8TF4Jjb2KnDbddxbidlcdpuuoqbOLkfAGOVCMo/lIKW4bYONTxw4/ga8W4EHgxh576iIHbdI30SxrH5p429CjB3aXps1/UXM6PZvguw0U3OPQrNO6WxsteimBg2dd8ooL5BV1MoT7iaBIqPaMTBL3uwWwavIJnAA+0rc38n2Jxft3NkB/QQ5QXmxyQfWxS8WizPvMWvj9B9bMuHI
      pad/wrap/crop: 5 eNqFjEEKgCAQAO++pYVSuij7kuiguWYQGrqQzy+ke5c5DMO4zBEo+Sq2ki+wganoTgRpHIVcCKVJqP6C+QuSB2r8LgXfGWyjqiMde2RcQA7Tak4KjMqU7sYHZBcsUg==
      pad/wrap/gradient: 3 eNoVyksOgCAMBcA9dzHxw4qmhwF9KAlSU5ro8dX1zCraoD0kMZOTJ6rIxgtp2Q9jTyYXz67GbkN8Sg8xG/TzhCwKHqmxdzf+je0FPDwbQw==
      pad/wrap/ranks: 6 eNpLLUstqtRNrMgstipKzMu2NeJKRRMxxhAxxRAxwxCx4CpLTS7JLwIAnd4ivg==
      pad/wrap/wide: 9 eNp9jjEOwyAMRffcxVIJZGiQDxMaUyLRuAJL9PiFEHVqu3h4fv7+jiXA8qI8OxbhByptAxobyQtONm33IKguVviJV1vQDH5LWaBsK82OPCdCbfev3Pzg08F5J1j2Fai9GCQkIugCSGG4UYx5aGeweKE0H7N2OENUDRn7vpNT0B+h1dL/jLEK6g2iBlhb
      pad2d/combined: 30 eNqlVMFuozAUvPMt8YFslUQgn3rpaa89VD284gdYa2xkP0L5+zU2oUC7TbORkCVjz7zxjJ9BD6yUSmWChhb5mzEqH+c8zUtjG/776fkx137WS0G14w4aZC1Im8AaKTWdIrKResI+Pj177OHhAjYat7DO49LDVyVPF1Qj31FEnEXM5j0sPeYKdUU1151SeWME8t5CO+o9XtAtWmki3LWolNQV6yXVDLYyTqE8UBRQyTNqrqSjFTYraiz+8MqCkKjpH5CoBUWFuavB87+ku/SwS4+70+uNdITaGXuV8AyqQzfReZYerMgFEHBttD+ploR5PGupDMyeM6nLfGXpMjAoCUPSVI9i56R/7RdRBWluaBokKwuP3y/zLqxpt7oupxzvR0AXRjsCf/4WhPCV+Mt+x9Lx27+uGD4Z9TOKINxlwY/WYiHdxoxrOw4P3+wIhny/7vHYtDSwN6CizpYxr9QnYyhhcNkCPDUWvEfbpzuxYElkAxVGdhZuSKJgMB25bOlU/Df2RNMRik3tceYYaMEi5mpsH6FPgZe+D2+nCT37PwyzfaEx7mKwWCos6D6S+/yYaX7sx5fPxrob7qO5xZVw664r0WCt6ZMz2oEp4x8VGEceVv8C5FxpFw==
      pad2d/constant: 3 eNodysEKgCAMANC7/yJIQQdlH1Ns00E50YW/n3R9PNa3exRm6lTND0EaTiv5KWglFthTOxGlZtjShMP9I15qps+im9jW6ZKLQUimDcIHEHEdrg==
      pad2d/edge: 2 eNrLSU0r0U3MS9FNyi8pyc/lKs5MSS22gnBsDa1zgNK2xtZFmekZJbYm1iX5BbZGAOlmEko=
      pad2d/given-as: 2 eNrLySwu4SpJzSvOLwIAGcwEYg==
      pad2d/gradient: 3 eNorzkxJLbZKyi8pyc+1NbTOSU0rsTW2zs1PSbVNzs8rLknMK7EuykzPKLE1sS7JL7A14irGrSM1JT2VeNVFqWk5qcloxgMAxigzpg==
      pad2d/nhwc: 3 eNodyjEOgCAMAMCdvzCITpI+Bm2BJtgSqPH7Gue7rPfwyDnTIDE/GWk6FfIPo9X9rEmE2oQ19oTIUiC4P+2HmukFS2yU7fPBpRps0bRDeAGO8R9y
      pad2d/rank: 4 eNp1jDEOgCAQwHbeciSKThBeYhhOIELEg3gMPl+Ns+nSLvUJiWJhWZC7bhhCps0uEwygYHSGE7b49gzKCapyxe6TxCuzqBQ/OZF21kcN0fpK3JG6+V0peHmG7gZK4ijE
      pad2d/reflect: 2 eNrLz0vVLc9MKcngKs5MSS22SsovKcnPtTW0zklNK7E1ti7KTM8osTWxLskvsDUCAHzrEAw=
      pad2d/wide: 4 eNpLyywqLtEtz0xJtcpJTSuxNbbOszXhSkMTNQWL5uel6haDxPKAykAM26T8kpL8XGugwpIMW0NjrpKMotRU3aTUtPyiVF0IJzk1J6cYAC+tJBI=
      sequence_pad/combined: 14 eNqNkN1uhCAQRu95Fmz8q200PEnjBYVRSRFYHHfj25cVtumaNvF2MuebMx83WzYorVuJmwP2OWjLsWi6+4zNynSD9TNrOsPqznG5sI932vSEP2OrMliVESoiUgWkfH1LUEXzCF25XmFpxQTii4XFG/eykxw5MzByVFfoYuQu0tQxM39JqXVILVJmTqueCG/dMW62EpiwZkFuMC1nBc2KnuzZS7IO0uHA0zaB2eGWLXBZwQggo+dSQZhra8Z2X/UwaBAYRKo8J/fR8b4GM+K0f10Hx3gB5AjJpaTB5DR489ydBmta0DKBD9FfbZ1ml22eAb0S/9GPYv52PpS/exuLkzJjhjYT1m3tTyvfqkHi2A==
      sequence_pad/equal: 3 eNo1yjEOgCAQBMCev1AYrST3GIQlkggkd2vQ31s59aTRjbHT2dsaqDX5WXn6gshbYW7WzNP2WAiVJRwoQyFr+INwDh8fWGgjQxTlQmLosn1K+yJn
      sequence_pad/ragged: 7 eNptzk0OgyAQBeA9Z8FGRTcSTtK4oDBUEn4aGGN7+2IidmF3815mvoyKIaMMSNQxNDFAY0DimuBXbhaX2mZirHN5qlHsF/JtM9970d5G7iA8ccniPlBG2cxfUpfQ0X4mCYwDhWSzumxM0iAk0fIHmJigDKcaCnuBfNQg/hJdJXp+fexkGB3oeDD54z1gsuoLaFFeIA==
