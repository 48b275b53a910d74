"""The fixtures that the other service tests rely on."""

import boto3
import pytest
from botocore.exceptions import ClientError, EndpointConnectionError

from tests.services.seaweed import s3_client

pytestmark = pytest.mark.services


def test_s3_keeps_its_objects_over_an_outage(s3):
    bucket = s3.new_bucket()
    body = bytes(range(256)) * 4096
    boto3.client("s3").put_object(Bucket=bucket, Key="kept", Body=body)
    s3.stop()
    try:
        with pytest.raises(EndpointConnectionError):
            s3.client.list_buckets()
    finally:
        s3.start()
    assert s3.client.get_object(Bucket=bucket, Key="kept")["Body"].read() == body


def test_s3_refuses_other_credentials(s3):
    client = s3_client(s3.endpoint, aws_access_key_id="other", aws_secret_access_key="other")
    with pytest.raises(ClientError, match="InvalidAccessKeyId"):
        client.list_objects_v2(Bucket=s3.new_bucket())
